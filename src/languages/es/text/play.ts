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
  // TRANSLATE
  missesLeft: (count: number): string =>
    plural(count, { one: '# life left', other: '# lives left' }),
  picture: {
    gallows: (count, limit) => `Horca, ${count} de ${limit} partes dibujadas`,
    balloons: (count, limit) => `Globos, ${count} de ${limit} reventados`,
    candles: (count, limit) => `Velas, ${count} de ${limit} apagadas`,
    won: 'El espantapájaros baila de alegría',
  },

  helps: 'Ayuda',
  // TRANSLATE
  help: { hint: 'Hint', solve: 'Solve', 'give-up': 'Give up' },
  // TRANSLATE
  solving: 'Fill in the blanks. A wrong answer costs a life.',
  cancel: 'Cancelar',
  erase: 'Borrar',
  check: 'Comprobar',
  reallyGiveUp: (streak) => `Si te rindes, pierdes tu racha de ${streak}.`,
  keepPlaying: 'Continuar',

  won: '¡Acertaste!',
  flawless: '¡Perfecto!',
  closeCall: '¡Uf, por poco!',
  lost: {
    // TRANSLATE
    letter: 'No lives left',
    word: 'Esa no era la palabra',
    // TRANSLATE
    vowel: 'That vowel cost your last life',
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
    // TRANSLATE
    charged: {
      vowel: 'The vowel costs a life.',
      clock: 'Time is up. That costs a life.',
      link: 'That is not the link.',
    },
    answer: 'La palabra es',
    newWord: 'Nueva palabra',
    // TRANSLATE
    dodged: 'It dodged! The word has changed.',
    // TRANSLATE
    linked: 'That is the link!',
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
  // TRANSLATE
  // TRANSLATE
  letterForLife: 'a letter, costs a life',
  // TRANSLATE
  hintsLeft: (count: number): string => `${count} left`,
  // TRANSLATE
  // TRANSLATE
  worth: (points: number): string => `Worth ${points}`,
  // TRANSLATE
  perBlank: (points: number): string => `+${points} for each blank`,
};
