import type { menus as english } from '../../en/text/menus.ts';
import { number, plural, words } from './counts.ts';

export const menus: typeof english = {
  screens: {
    classic: { name: 'Clássico', line: 'Cada vez mais difícil. Bata seu recorde!' },
    journey: { name: 'Jornada', line: 'Viaje e ganhe estrelas e chapéus.' },
    // TRANSLATE
    daily: { name: 'Daily puzzle', line: 'Five words, and what links them.' },
    practice: { name: 'Treino', line: 'Treine a escrita e aprenda palavras.' },
    together: { name: 'Em grupo', line: 'Jogue em times, contra o computador ou por link.' },
    arcade: { name: 'Arcade', line: 'Quatro jogos retrô.' },
    class: { name: 'Turmas', line: 'Passe tarefas e veja quem precisa de ajuda.' },
    stats: { name: 'Estatísticas', line: 'Seus acertos e as palavras mais difíceis.' },
    hangMan: { name: 'HANG-MAN', line: 'O original do ZX Spectrum, com 13 erros.' },
    wordWize: { name: 'WordWize', line: 'Faça o máximo de pontos com três vidas.' },
    munchie: { name: 'Munchie Man', line: 'Coma todos os pontos e fuja do fantasma.' },
    wordMaze: { name: 'Word Maze', line: 'Adivinhe a palavra comendo as letras.' },
    themes: { name: 'Meus temas', line: 'Crie, importe e compartilhe listas de palavras.' },
    settings: { name: 'Configurações', line: 'Idioma, som, teclado e desenho.' },
  },
  status: {
    wordWaits: 'Em andamento',
    done: 'Feito',
    due: (count) => `${words(count)} hoje`,
  },
  roundWaits: 'Seu jogo está salvo, do jeito que você deixou.',
  install: 'Instalar',
  installByHand: 'Para instalar, toque em “Compartilhar” e depois em “Adicionar à Tela de Início”.',
  offline: {
    preparing: 'Preparando para jogar offline…',
    games: 'Os jogos funcionam offline. As ferramentas e os outros idiomas ainda estão carregando.',
    saving:
      'Os jogos funcionam offline. Para economizar dados, as ferramentas e os outros idiomas carregam no primeiro uso.',
    ready: 'Tudo pronto para jogar offline.',
    failed: 'Ainda não dá para jogar offline: um download falhou. O jogo continua tentando.',
    unavailable:
      'Este navegador não consegue guardar o jogo para usar offline. É preciso um endereço https.',
  },

  wordLanguage: 'Idioma das palavras',
  learning:
    'Está aprendendo um idioma? Escolha qual e veja palavras ilustradas com dicas em português.',
  level: 'Dificuldade',
  levels: { any: 'Todas', easy: 'Fácil', medium: 'Média', hard: 'Difícil' },
  themes: 'Temas',
  wholeFolder: 'A pasta inteira',
  ownThemes: 'Criar meus temas',
  words,
  solved: (count, total) => `Acertou ${number(count)} de ${number(total)}`,
  widened: (levels) => `inclui dificuldade ${levels.toLowerCase()}`,
  finishFirst: 'Primeiro, termine a palavra atual. Sua escolha vale a partir da próxima palavra.',

  groups: { language: 'Idioma', game: 'Jogo', look: 'Aparência', sound: 'Som' },
  language: 'Idioma dos menus',
  little: 'Pequeninos',
  littleNote:
    'Para crianças que ainda não sabem ler. O Clássico mostra uma imagem, fala a palavra e tem só dez teclas grandes.',
  // TRANSLATE
  figure: 'Gallows or balloons',
  figures: { gallows: 'Forca', balloons: 'Balões' },
  figureNote: 'Com balões, não há forca. Cada erro estoura um balão.',
  // TRANSLATE
  limit: 'Lives',
  fromNextWord: 'Vale a partir da próxima palavra.',
  withClock: 'Permitir palavras contra o relógio',
  layout: 'Teclado',
  layouts: { qwertz: 'QWERTZ', qwerty: 'QWERTY', azerty: 'AZERTY', abc: 'A–Z' },
  letterCase: 'Letras da palavra',
  cases: { capitals: 'Maiúsculas', written: 'Como se escreve' },
  skin: 'Estilo',
  skins: { modern: 'Moderno', spectrum: 'ZX Spectrum' },
  alwaysBlack: 'O estilo ZX Spectrum é sempre preto.',
  scheme: 'Cores',
  schemes: { system: 'Automático', light: 'Claro', dark: 'Escuro' },
  soundOn: 'Ativar som',
  volume: 'Volume',
  // TRANSLATE
  privacy:
    'No account, no tracking, no ads. Everything you save stays on this device. On Android, words that are read aloud may be sent to the device’s speech service.',
  licences: 'Licenças de terceiros',
  // TRANSLATE
  source: 'The game on GitHub',
  // TRANSLATE
  search: 'Search',
  // TRANSLATE
  searchExample: 'A theme, a topic or a word',
  // TRANSLATE
  topics: 'Topics',
  // TRANSLATE
  topicsIn: (theme: string): string => `Topics in “${theme}”`,
  // TRANSLATE
  playedLast: 'Played last',
  // TRANSLATE
  found: (count: number): string =>
    count === 0
      ? 'Nothing was found. Try another word, or another language.'
      : plural(count, { one: '# result', other: '# results' }),
  // TRANSLATE
  audiences: {
    beginners: 'For beginners',
    everyone: 'For everyone',
    experts: 'For word lovers',
    retro: 'The ZX Spectrum original, with some grim words',
  },
  // TRANSLATE
  textSize: 'Text size',
  // TRANSLATE
  textSizes: ['Usual', 'Large', 'Largest'],
  // TRANSLATE
  severalLanguages: 'Differs from game to game',
};
