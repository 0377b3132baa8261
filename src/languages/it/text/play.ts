import type { play as english } from '../../en/text/play.ts';
import { plural } from './counts.ts';

const times = (count: number): string => plural(count, { one: 'una volta', other: '# volte' });

export const play: typeof english = {
  menu: 'Menu',
  menuWithUpdate: 'Menu, nuova versione pronta',
  sound: 'Audio',
  close: 'Chiudi',
  allThemes: 'Tutti i temi',
  chooseTheme: 'Scegli un tema',
  nextTheme: (name) => `Poi: ${name}`,
  streak: 'Serie',
  score: 'Punti',
  points: (points) => `+${points} punti`,
  newBest: 'Nuovo record!',
  playAgain: 'Rigioca',

  word: 'La parola',
  pictureOfWord: 'Immagine della parola',
  blank: 'vuoto',
  space: 'spazio',
  size: (letters, words) =>
    (words > 1 ? `${words} parole, ` : '') +
    plural(letters, { one: '# lettera', other: '# lettere' }),
  keyboard: 'Lettere',
  kana: 'Scrivi qui in romaji o kana',
  tile: { hit: 'è nella parola', miss: 'non è nella parola' },
  // TRANSLATE
  missesLeft: (count: number): string =>
    plural(count, { one: '# life left', other: '# lives left' }),
  picture: {
    gallows: (count, limit) => `Forca, parti disegnate: ${count} su ${limit}`,
    balloons: (count, limit) => `Palloncini scoppiati: ${count} su ${limit}`,
    candles: (count, limit) => `Candeline spente: ${count} su ${limit}`,
    won: 'Lo spaventapasseri balla di gioia',
  },

  helps: 'Aiuti',
  // TRANSLATE
  help: { hint: 'Hint', solve: 'Solve', 'give-up': 'Give up' },
  // TRANSLATE
  solving: 'Fill in the blanks. A wrong answer costs a life.',
  cancel: 'Annulla',
  erase: 'Cancella',
  check: 'Controlla',
  reallyGiveUp: (streak) => `Se ti arrendi, perdi la tua serie di ${streak}.`,
  keepPlaying: 'Continua',

  won: 'Hai indovinato!',
  flawless: 'Perfetto!',
  closeCall: 'Fiuu, per un pelo!',
  lost: {
    // TRANSLATE
    letter: 'No lives left',
    word: 'Non era questa la parola',
    // TRANSLATE
    vowel: 'That vowel cost your last life',
    clock: 'Tempo scaduto',
  },
  gaveUp: 'Hai lasciato perdere',
  withHint: 'con l’indizio',
  nextWord: 'Prossima parola',
  summary: 'Vedi i risultati',

  said: {
    hit: (key, places) => `La ${key} c’è ${times(places)}.`,
    revealed: (key, places) => `Lettera scoperta: ${key}, ${times(places)}.`,
    miss: (key) => `La ${key} non c’è.`,
    repeat: (key) => `Hai già provato la ${key}.`,
    wrongWord: 'Non è questa la parola.',
    // TRANSLATE
    charged: {
      vowel: 'The vowel costs a life.',
      clock: 'Time is up. That costs a life.',
      link: 'That is not the link.',
    },
    answer: 'La parola è',
    newWord: 'Nuova parola',
    // TRANSLATE
    dodged: 'It dodged! The word has changed.',
    // TRANSLATE
    linked: 'That is the link!',
  },

  crashed: 'Ops, qualcosa è andato storto',
  crashedAdvice: 'I dati salvati sono al sicuro. Di solito basta ricaricare.',
  notLoaded: 'Questa parte non è ancora sul tuo dispositivo',
  notLoadedAdvice: 'Controlla la connessione e ricarica. I dati salvati sono al sicuro.',
  unread: {
    themes: 'Impossibile caricare i tuoi temi: potrebbe mancarne qualcuno.',
    results: 'Impossibile caricare i risultati: potrebbe mancarne qualcuno.',
    progress: 'Impossibile caricare i tuoi progressi.',
  },
  unreadAdvice: 'Non è stato eliminato nulla. Il gioco continua a provare.',
  tryAgain: 'Riprova',
  wordsIn: (language) => `Parole in ${language}`,
  reload: 'Ricarica',
  backToGame: 'Torna al gioco',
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
