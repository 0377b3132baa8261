import type { menus as english } from '../../en/text/menus.ts';
import { number, plural, words } from './counts.ts';

export const menus: typeof english = {
  screens: {
    classic: { name: 'Clássico', line: 'Cada vez mais difícil. Bata seu recorde!' },
    journey: { name: 'Jornada', line: 'Viaje e ganhe estrelas e chapéus.' },
    daily: { name: 'Enigma do dia', line: 'Cinco palavras e o elo entre elas.' },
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
    settings: { name: 'Configurações', line: 'Idioma, som, teclado e personagem.' },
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
  figure: 'Forca ou balões',
  figures: { gallows: 'Forca', balloons: 'Balões' },
  figureNote: 'Com balões, não há forca. Cada erro estoura um balão.',
  limit: 'Vidas',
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
  privacy:
    'Sem cadastro, sem rastreamento, sem anúncios. Tudo o que você salva fica neste aparelho. No Android, as palavras lidas em voz alta podem ser enviadas ao serviço de voz do aparelho.',
  licences: 'Licenças de terceiros',
  source: 'O jogo no GitHub',
  search: 'Buscar',
  searchExample: 'Tema, assunto ou palavra',
  topics: 'Assuntos',
  topicsIn: (theme) => `Assuntos de “${theme}”`,
  playedLast: 'Temas recentes',
  found: (count) =>
    count === 0
      ? 'Nada foi encontrado. Tente outra palavra ou outro idioma.'
      : plural(count, { one: '# resultado', other: '# resultados' }),
  audiences: {
    beginners: 'Para iniciantes',
    everyone: 'Para todos',
    experts: 'Para quem ama palavras',
    retro: 'O original do ZX Spectrum, com algumas palavras macabras',
  },
  textSize: 'Tamanho do texto',
  textSizes: ['Normal', 'Grande', 'Máximo'],
  severalLanguages: 'Depende do jogo',
};
