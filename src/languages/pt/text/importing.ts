import type { importing as english } from '../../en/text/importing.ts';
import { plural, words } from './counts.ts';

export const importing: typeof english = {
  obstacle: {
    empty: 'A lista está vazia. Escolha um arquivo com uma palavra por linha ou cole a lista.',
    'too-large': 'O arquivo tem mais de 20 MB. Divida a lista ou salve-a como CSV, sem imagens.',
    'long-markup':
      'Este arquivo Markdown ou YAML tem mais de 4 MB ou níveis demais. Divida-o ou salve a lista como CSV.',
    'too-many-words': 'A lista tem mais de 100.000 palavras. Divida-a em listas menores.',
    'too-many-cells':
      'A tabela tem mais de 5 milhões de células ou de 256 colunas preenchidas. Copie a lista para um novo arquivo.',
    'too-many-themes':
      'Isso criaria mais de 500 temas. Importe menos de cada vez ou junte tudo em um só tema.',
    'unpacks-too-large':
      'Descompactado, este arquivo passa de 60 MB. Copie a lista para um novo arquivo ou salve-a como CSV.',
    word: 'Este é um documento do Word em formato antigo (.doc, .rtf). Salve-o como .docx ou copie a lista e cole aqui.',
    xls: 'O jogo não lê este tipo de arquivo do Excel (.xls, .xlsb). No Excel, escolha “Salvar como” e depois .xlsx ou CSV.',
    locked:
      'Este arquivo do Office tem senha. Salve uma cópia sem senha ou copie a lista e cole aqui.',
    apkg: 'Este é um pacote do Anki (.apkg). No Anki, vá em Arquivo, Exportar, escolha as notas em texto (.txt) e importe esse arquivo.',
    office:
      'Este arquivo é uma apresentação, um desenho ou um documento do Apple iWork. Exporte-o como PDF, .docx ou .xlsx, ou copie a lista e cole aqui.',
    picture:
      'Este arquivo é uma imagem, e o jogo não consegue ler as palavras dela. No celular, mantenha o campo de texto pressionado e escolha “Escanear Texto”, ou copie as palavras com o Google Lens.',
    zip: 'Este é um arquivo compactado, como um ZIP. Descompacte-o e importe a lista que está dentro.',
    binary:
      'Este arquivo não tem texto legível e pode estar corrompido. Salve a lista de novo como CSV, .xlsx ou texto simples.',
    markup:
      'Este arquivo é uma página da web ou um XML que não é KVTML. Abra-o, copie a lista e cole aqui.',
    backup: 'Este é um backup do jogo inteiro. Para abri-lo, use “Restaurar”, em “Seus dados”.',
    newer:
      'Este arquivo de tema é de uma versão mais recente do jogo. Atualize o jogo e tente de novo.',
    'broken-archive':
      'Este arquivo do Office ou ZIP está corrompido ou incompleto. Baixe-o de novo, ou abra e salve outra vez.',
    'broken-xml':
      'Este arquivo KVTML tem um erro na linha {}. Corrija a linha ou exporte o arquivo de novo.',
    'broken-json':
      'Este arquivo JSON tem um erro na linha {} ou é um programa com mais de uma lista. Corrija ou exporte o arquivo de novo.',
    'broken-theme':
      'Este arquivo de tema está incompleto: o campo “{}” está ausente ou incorreto. Corrija ou exporte o arquivo de novo.',
    unopened:
      'Não foi possível abrir o arquivo. Se for uma pasta, escolha um arquivo dentro dela. Se não for, recarregue a página e tente de novo.',
    scanned:
      'Este PDF é uma digitalização ou uma imagem e não contém texto. Escaneie as palavras para o campo de texto com a câmera do celular ou digite-as.',
    'locked-pdf': 'Este PDF tem senha. Abra-o, copie as palavras e cole aqui.',
    'broken-pdf': 'Este PDF está corrompido ou incompleto. Baixe-o de novo.',
    'too-many-pages': 'Este PDF tem mais de 300 páginas. Salve só as páginas com a lista.',
    'too-deep':
      'Este arquivo tem níveis demais para ser uma lista de palavras. Salve a lista como CSV.',
    'broken-yaml':
      'Este arquivo YAML tem um erro na linha {}. Corrija a linha e use espaços no recuo, não tabulações.',
  },
  remark: {
    'no-letters': 'Nada para adivinhar: não tem letras',
    'too-long': 'Longa demais: a palavra pode ter até 80 caracteres',
    'hint-too-long': 'Longa demais: a dica ou frase pode ter até 300 caracteres',
    'too-many-keys': 'Precisa de mais teclas do que cabem na tela (50)',
    repeat: 'Esta palavra já está na lista',
    merged: 'Palavra repetida: as duas dicas viraram uma só',
    'no-picture': 'Imagem ignorada: use um único emoji',
    'no-media':
      'Foto ou gravação ignorada: o arquivo está faltando, é grande demais ou não é JPEG, PNG, WAV, MP3 nem M4A',
    odd: 'Não se parece com as outras palavras',
    skipped: 'Desmarcada por você',
    title: 'Título',
    header: 'Cabeçalhos das colunas',
    comment: 'Comentário',
    'no-word': 'A coluna da palavra está vazia',
    loose: 'Esta linha pode ser parte da dica acima',
    garbled: 'Tem caracteres ilegíveis',
    shortened: 'Encurtada: a dica ou frase pode ter até 300 caracteres',
    aside: 'Faz parte de outra lista, não da lista de palavras',
    sentence: 'A frase da palavra acima',
  },
  doubt: {
    close: 'Esta lista pode ser lida de duas formas.',
    odd: 'Alguns itens não parecem palavras.',
    wasteful: 'Boa parte desta lista será ignorada.',
    columns: 'Várias colunas ou listas foram lidas como palavras.',
    'first-row': 'A primeira linha é diferente das outras e pode ser um cabeçalho.',
  },
  omitted: {
    sheets: (names: string): string => `Planilhas ignoradas: ${names}.`,
    columns: (names: string): string => `Colunas ignoradas: ${names}.`,
    lines: (names: string): string => `Linhas ignoradas: ${names}.`,
    title: 'Partes ignoradas. Toque para incluir:',
    column: (name) => `Coluna ${name}`,
  },
  alternating: 'Palavra em uma linha, dica na seguinte',
  allWords: 'Todas as colunas são palavras',
  clear: 'Limpar',
  whichReading: 'Qual é a certa?',
  languageDoubt: 'O idioma foi detectado automaticamente. Está certo?',
  encodingGuessed: (encoding) =>
    `Confira se os acentos estão certos. A codificação do arquivo foi detectada automaticamente (${encoding}).`,
  line: (line) => `Linha ${line}`,
  was: (text) => `antes: ${text}`,
  becomes: (text) => `Fica assim: ${text}`,
  taken: words,
  themes: (count) => plural(count, { one: '# tema', other: '# temas' }),
  noWords: 'Nenhuma palavra encontrada.',

  title: 'Importar lista',
  pasteLabel: 'Cole sua lista ou um link que você recebeu',
  example: 'cachorro - late e abana o rabo\ngato - faz miau\ncoelho',
  accepts:
    'Texto, PDF, Word, Excel, OpenDocument, CSV, Markdown, JSON, YAML, Anki, Quizlet, KVTML ou arquivos de tema, de até 20 MB. Cada foto vira uma palavra: o nome do arquivo.',
  chooseFile: 'Escolher arquivos',
  preview: 'Continuar',
  openLink: 'Abrir link',
  stage: { reading: 'Lendo o arquivo…', checking: 'Conferindo as palavras…' },
  cancel: 'Cancelar',
  back: 'Voltar',
  sheet: 'Planilha ou arquivo',
  takeSheet: 'Importar estas palavras',
  sheetLeftOut: (name) => `${name} (não importar)`,
  sheetDoubtful: (name) => `${name} (confira)`,
  split: (names) => `Criar uma pasta com temas separados: ${names}`,
  folderName: 'Nome da pasta',
  encoding: 'Codificação',
  moreOptions: 'Mais opções',
  cellSeparator: 'Entre palavra e dica',
  rowSeparator: 'Entre as palavras',
  separators: {
    none: 'Nada',
    tab: 'Tabulação',
    gap: 'Várias tabulações ou espaços',
    semicolon: 'Ponto e vírgula',
    comma: 'Vírgula',
    pair: 'Traço, dois-pontos ou =',
    line: 'Nova linha',
    other: 'Outro…',
  },
  otherSeparator: (label) => `${label} (digite aqui)`,
  grid: 'A lista, linha por linha',
  column: (name) => `Coluna ${name}`,
  roles: {
    word: 'Palavra',
    hint: 'Dica',
    picture: 'Imagem',
    sentence: 'Frase',
    group: 'Grupo',
    unused: 'Ignorar',
  },
  take: 'Incluir',
  takeLine: (line) => `Incluir linha ${line}`,
  clean: 'Remover formatação, numeração, parênteses e terminações de plural',
  firstAlternative: 'Se a linha tiver várias palavras, usar só a primeira',

  more: (count) => `Mostrar mais (${plural(count, { one: 'falta #', other: 'faltam #' })})`,
  add: (words) => `Importar ${words}`,
  exists: (name) =>
    `Você já tem um tema “${name}”. Se importar, ficará com dois temas com esse nome.`,
  someExist: (names) => `Você já tem ${names}. Se importar, ficará com mais temas com esses nomes.`,
  replace: 'Substituir o atual',
  replaceThem: 'Substituir os atuais',
  onPaper:
    'A lista está no papel? No iPhone, mantenha o campo de texto pressionado e escolha “Escanear Texto”. No Android, copie as palavras com o Google Lens.',
  showColumns: 'Mostrar as colunas',
  asPhotos: 'Adicionar como palavras ilustradas',
};
