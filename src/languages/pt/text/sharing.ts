import type { sharing as english } from '../../en/text/sharing.ts';
import { plural, words } from './counts.ts';

export const sharing: typeof english = {
  title: (name) => `Compartilhar “${name}”`,
  link: 'Link',
  copy: 'Copiar link',
  copied: 'Copiado.',
  notCopied: 'Não foi possível copiar automaticamente. O texto está selecionado para você copiar.',
  fullScreen: 'Tela cheia',
  code: 'QR code do link',
  opensAs: (type) => `Qualquer pessoa com este link ou QR code pode jogar. Tipo de jogo: ${type}.`,
  forResults: 'Para ver os resultados da turma:',
  embed: 'Incorporar em um site',
  embedCode: 'Código de incorporação',
  copyEmbed: 'Copiar código',

  ownChoice: 'Livre escolha',
  play: 'Tipo de jogo',
  plays: { guess: 'Adivinhar', write: 'Escrever', little: 'Pequeninos' },
  withoutPicture: (count) =>
    plural(count, {
      one: '# palavra está sem imagem, então os pequeninos só vão ouvi-la. Você pode adicionar imagens ao editar o tema.',
      other:
        '# palavras estão sem imagem, então os pequeninos só vão ouvi-las. Você pode adicionar imagens ao editar o tema.',
    }),
  capitals: 'Diferenciar maiúsculas de minúsculas',
  sound: 'Som',
  sounds: { on: 'Ligado', off: 'Mudo' },
  withHints: 'Incluir dicas, frases e imagens',
  private: 'As palavras ficam guardadas no link, não em um servidor.',
  leftOut: (count) =>
    plural(count, {
      one: '# linha com problema fica de fora.',
      other: '# linhas com problema ficam de fora.',
    }),
  tooLongForCode: 'Esta lista não cabe em um QR code. Envie o link ou divida a lista.',
  codeHolds: (count) =>
    plural(count, {
      one: 'Em um QR code cabe só # palavra.',
      other: 'Em um QR code cabem as primeiras # palavras.',
    }),
  tryWithoutHints: 'Compartilhar sem dicas',
  tooLongForLink:
    'Esta lista não cabe em um link. Exporte-a como arquivo de tema e envie o arquivo.',
  longLink:
    'Apps de mensagens podem cortar um link tão longo. É mais seguro exportar um arquivo de tema.',
  dense: 'Este QR code é difícil de escanear. Mostre-o em tela cheia e aproxime a câmera.',
  loopback: 'Um link criado aqui só funciona neste aparelho.',
  publish: 'Publicar o jogo na internet de graça',
  publishSteps: [
    'Abra a página do GitHub de onde você baixou o jogo e escolha “Fork”.',
    'Na sua cópia, escolha Settings → Pages → Source: GitHub Actions.',
    'Escolha Actions → Publish → Run workflow. Digite abaixo o endereço que aparecer.',
  ],
  address: 'Endereço do jogo',

  updating: 'Procurando a nova versão…',
  badLink: 'Este link não funciona',
  fault: {
    'cut-short':
      'O link foi cortado ou alterado, talvez por um app de mensagens. Peça o link de novo ou escaneie o QR code.',
    damaged: 'O link está corrompido. Peça o link de novo.',
    newer:
      'O link foi criado em uma versão mais recente do jogo. Atualize o jogo e abra o link de novo.',
    'too-large':
      'A lista deste link é longa demais (mais de 1 MB ou de 100.000 palavras). Peça a lista em arquivo.',
  },
  keep: 'Salvar',
  keepInFull: 'Salvar em “Meus temas”',
  kept: 'Salvo',
  differs: 'Você já tem este tema',
  hasNews: 'Este link tem alterações que não estão na sua cópia.',
  yoursIsNewer: 'Sua cópia é mais recente que este link.',
  changes: {
    edited: 'Alteradas:',
    added: 'Novas:',
    removed: 'Removidas:',
    details: 'O nome ou as configurações mudaram.',
  },
  removeExtra: (list) => `Remover também as palavras que não estão neste link: ${list}`,
  update: 'Atualizar',
  updateMine: 'Atualizar minha cópia',
  updated: (name) => `Tema “${name}” atualizado.`,
  keepMine: 'Manter minha cópia',
  keepBoth: 'Manter as duas',

  data: 'Seus dados',
  dataAdvice:
    'Os temas, as turmas e as pontuações ficam só neste navegador, por isso faça um backup.',
  safariAdvice:
    'O Safari apaga esses dados após sete dias sem acesso. Um app na Tela de Início mantém os próprios dados, mas começa sem os do Safari.',
  lastBackup: (when) => `Último backup: ${when}`,
  neverBackedUp: 'Nenhum backup ainda',
  backUp: 'Fazer backup',
  restore: 'Restaurar',
  restoring: 'Restaurando…',
  restored: 'Backup restaurado. Tudo o que você já tinha continua aqui.',
  broughtBack: (list) => `Itens adicionados ou recuperados: ${list}.`,
  counted: {
    themes: (count) => plural(count, { one: '# tema', other: '# temas' }),
    words,
    classes: (count) => plural(count, { one: '# turma', other: '# turmas' }),
    children: (count) => plural(count, { one: '# criança', other: '# crianças' }),
    assignments: (count) => plural(count, { one: '# tarefa', other: '# tarefas' }),
    results: (count) => plural(count, { one: '# resultado', other: '# resultados' }),
  },
  unwritten:
    'Não foi possível restaurar algumas configurações, pontuações ou partidas em andamento. Libere espaço e restaure de novo.',
  partly: (count) =>
    `Itens ignorados por estarem corrompidos ou serem de uma versão mais recente: ${count}.`,
  backupFault: {
    'not-a-backup':
      'Este arquivo não é um backup do jogo. Para listas de palavras, use “Importar lista”. Nada foi alterado.',
    damaged: 'Este backup está corrompido ou incompleto. Nada foi alterado.',
    newer: 'Este backup é de uma versão mais recente. Atualize o jogo primeiro. Nada foi alterado.',
    'too-large':
      'Este backup passa de 500 MB, o máximo que o jogo consegue restaurar. Nada foi alterado.',
    full: 'Não há espaço suficiente para restaurar este backup. Libere espaço e tente de novo. Nada foi alterado.',
    unavailable:
      'O armazenamento do navegador não está funcionando. Tente de novo daqui a pouco. Nada foi alterado.',
  },
  noBackup: {
    unavailable:
      'O backup não foi feito, pois não foi possível ler seus dados. Tente de novo daqui a pouco.',
    'too-large':
      'O backup não foi feito: ele passaria de 500 MB, o máximo que o jogo consegue restaurar. Antes, exporte seus maiores temas como arquivos e exclua-os daqui.',
  },
};
