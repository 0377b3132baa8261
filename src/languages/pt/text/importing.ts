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
    // TRANSLATE
    office:
      'This is a presentation, a drawing or an Apple iWork file. Export it as PDF, .docx or .xlsx, or copy the list and paste it here.',
    // TRANSLATE
    picture:
      'This is a picture, and the game cannot read words from it. On a phone, tap and hold the box and choose “Scan Text”, or copy the words with Google Lens.',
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
    // TRANSLATE
    'broken-json':
      'This JSON file has an error at line {}, or is a program with more than one list. Fix it, or export it again.',
    'broken-theme':
      'Este arquivo de tema está incompleto: o campo “{}” está ausente ou incorreto. Corrija ou exporte o arquivo de novo.',
    unopened:
      'Não foi possível abrir o arquivo. Se for uma pasta, escolha um arquivo dentro dela. Se não for, recarregue a página e tente de novo.',
    // TRANSLATE
    scanned:
      'This PDF is a scan or a picture, with no text in it. Scan the words into the box with your phone’s camera, or type them.',
    // TRANSLATE
    'locked-pdf':
      'This PDF is locked with a password. Open it, copy the words and paste them here.',
    // TRANSLATE
    'broken-pdf': 'This PDF is damaged or incomplete. Download it again.',
    // TRANSLATE
    'too-many-pages': 'This PDF has more than 300 pages. Save only the pages with the list.',
    // TRANSLATE
    'too-deep': 'This file is nested too deeply to be a word list. Save the list as CSV.',
    // TRANSLATE
    'broken-yaml':
      'This YAML file has an error at line {}. Fix that line, and indent with spaces, not tabs.',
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
    // TRANSLATE
    shortened: 'Shortened: a hint or sentence can have up to 300 characters',
    // TRANSLATE
    aside: 'Part of another list than the words',
  },
  doubt: {
    close: 'Esta lista pode ser lida de duas formas.',
    odd: 'Alguns itens não parecem palavras.',
    wasteful: 'Boa parte desta lista será ignorada.',
    // TRANSLATE
    columns: 'Several columns or lists were all taken as words.',
    // TRANSLATE
    'first-row': 'The first row is unlike the others, and may be a heading.',
  },
  omitted: {
    sheets: (names: string): string => `Planilhas ignoradas: ${names}.`,
    columns: (names: string): string => `Colunas ignoradas: ${names}.`,
    lines: (names: string): string => `Linhas ignoradas: ${names}.`,
    // TRANSLATE
    title: 'Left out. Tap to take it in:',
    // TRANSLATE
    column: (name: string): string => `Column ${name}`,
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
  // TRANSLATE
  accepts:
    'Text, PDF, Word, Excel, OpenDocument, CSV, Markdown, JSON, YAML, Anki, Quizlet, KVTML or theme files, up to 20 MB. Photos become words, named after their files.',
  chooseFile: 'Escolher arquivos',
  // TRANSLATE
  preview: 'Continue',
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
  // TRANSLATE
  onPaper:
    'On paper? On an iPhone, tap and hold the box and choose “Scan Text”. On Android, copy the words with Google Lens.',
  // TRANSLATE
  showColumns: 'Show the columns',
  // TRANSLATE
  asPhotos: 'Add as picture words',
};
