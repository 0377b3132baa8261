import type { play as english } from '../../en/text/play.ts';
import { plural } from './counts.ts';

const times = (count: number): string => plural(count, { one: 'una vez', other: '# veces' });

export const play: typeof english = {
  menu: 'Menú',
  menuWithUpdate: 'Menú, hay versión nueva',
  sound: 'Sonido',
  close: 'Cerrar',
  allThemes: 'Todos los temas',
  chooseTheme: 'Elegir tema',
  nextTheme: (name) => `Siguiente: ${name}`,
  streak: 'Racha',
  score: 'Puntos',
  points: (points) => `+${points} puntos`,
  newBest: '¡Nuevo récord!',
  playAgain: 'Otra vez',

  word: 'La palabra',
  pictureOfWord: 'Imagen de la palabra',
  blank: 'hueco',
  space: 'espacio',
  size: (letters, words) =>
    (words > 1 ? `${words} palabras, ` : '') +
    plural(letters, { one: '# letra', other: '# letras' }),
  keyboard: 'Letras',
  kana: 'Escribe aquí en romaji o kana',
  tile: { hit: 'sí está', miss: 'no está' },
  missesLeft: (count) => plural(count, { one: 'Te queda # vida', other: 'Te quedan # vidas' }),
  picture: {
    gallows: (count, limit) => `Horca, ${count} de ${limit} partes dibujadas`,
    balloons: (count, limit) => `Globos, ${count} de ${limit} reventados`,
    candles: (count, limit) => `Velas, ${count} de ${limit} apagadas`,
    won: 'El espantapájaros baila de alegría',
  },

  helps: 'Ayuda',
  help: { hint: 'Pista', solve: 'Resolver', 'give-up': 'Rendirse' },
  solving: 'Completa la palabra. Si fallas, pierdes una vida.',
  cancel: 'Cancelar',
  erase: 'Borrar',
  check: 'Comprobar',
  reallyGiveUp: (streak) => `Si te rindes, pierdes tu racha de ${streak}.`,
  keepPlaying: 'Continuar',

  won: '¡Acertaste!',
  flawless: '¡Perfecto!',
  closeCall: '¡Uf, por poco!',
  lost: {
    letter: 'No te quedan vidas',
    word: 'Esa no era la palabra',
    vowel: 'Esa vocal te costó la última vida',
    clock: 'Se acabó el tiempo',
  },
  gaveUp: 'Te has rendido',
  withHint: 'con pista',
  nextWord: 'Siguiente',
  summary: 'Ver resultado',

  said: {
    hit: (key, places) => `La ${key} está ${times(places)}.`,
    revealed: (key, places) => `Letra mostrada: ${key}, ${times(places)}.`,
    miss: (key) => `La ${key} no está.`,
    repeat: (key) => `Ya has probado la ${key}.`,
    wrongWord: 'Esa no es la palabra.',
    charged: {
      vowel: 'La vocal cuesta una vida.',
      clock: 'Se acabó el tiempo. Pierdes una vida.',
      link: 'Esa no es la clave.',
    },
    answer: 'La palabra es',
    newWord: 'Nueva palabra',
    dodged: '¡Te ha esquivado! La palabra ha cambiado.',
    linked: '¡Esa es la clave!',
  },

  crashed: 'Vaya, algo ha salido mal',
  crashedAdvice: 'Tus datos están a salvo. Prueba a recargar la página.',
  notLoaded: 'Esto aún no está en tu dispositivo',
  notLoadedAdvice: 'Revisa la conexión y recarga la página. Tus datos están a salvo.',
  unread: {
    themes: 'No se han podido cargar tus temas, así que quizá falte alguno.',
    results: 'No se han podido cargar los resultados, así que quizá falte alguno.',
    progress: 'No se ha podido cargar tu progreso.',
  },
  unreadAdvice: 'No se ha borrado nada. El juego seguirá intentándolo.',
  tryAgain: 'Reintentar',
  wordsIn: (language) => `Palabras en ${language}`,
  reload: 'Recargar',
  backToGame: 'Volver al juego',
  letterForLife: 'una letra por una vida',
  hintsLeft: (count) => plural(count, { one: 'queda #', other: 'quedan #' }),
  worth: (points) => `Vale ${points}`,
  perBlank: (points) => `+${points} por hueco`,
};
