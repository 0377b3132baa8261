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
  missesLeft: (count) => plural(count, { one: 'Resta # vita', other: 'Restano # vite' }),
  picture: {
    gallows: (count, limit) => `Forca, parti disegnate: ${count} su ${limit}`,
    balloons: (count, limit) => `Palloncini scoppiati: ${count} su ${limit}`,
    candles: (count, limit) => `Candeline spente: ${count} su ${limit}`,
    won: 'Lo spaventapasseri balla di gioia',
  },

  helps: 'Aiuti',
  help: { hint: 'Indizio', solve: 'Risolvi', 'give-up': 'Rinuncia' },
  solving: 'Completa la parola. Se sbagli, perdi una vita.',
  cancel: 'Annulla',
  erase: 'Cancella',
  check: 'Controlla',
  reallyGiveUp: (streak) => `Se rinunci, perdi la tua serie di ${streak}.`,
  keepPlaying: 'Continua',

  won: 'Hai indovinato!',
  flawless: 'Perfetto!',
  closeCall: 'Fiuu, per un pelo!',
  lost: {
    letter: 'Hai finito le vite',
    word: 'Non era questa la parola',
    vowel: 'La vocale ti è costata l’ultima vita',
    clock: 'Tempo scaduto',
  },
  gaveUp: 'Hai rinunciato',
  withHint: 'con l’indizio',
  nextWord: 'Prossima parola',
  summary: 'Vedi i risultati',

  said: {
    hit: (key, places) => `La ${key} c’è ${times(places)}.`,
    revealed: (key, places) => `Lettera scoperta: ${key}, ${times(places)}.`,
    miss: (key) => `La ${key} non c’è.`,
    repeat: (key) => `Hai già provato la ${key}.`,
    wrongWord: 'Non è questa la parola.',
    charged: {
      vowel: 'La vocale costa una vita.',
      clock: 'Tempo scaduto. Perdi una vita.',
      link: 'Non è questo il legame.',
    },
    answer: 'La parola è',
    newWord: 'Nuova parola',
    dodged: 'È scappata! La parola è cambiata.',
    linked: 'È questo il legame!',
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
  letterForLife: '1 lettera per 1 vita',
  hintsLeft: (count) => `ne hai ${count}`,
  worth: (points) => `Vale ${points}`,
  perBlank: (points) => `+${points} per casella`,
};
