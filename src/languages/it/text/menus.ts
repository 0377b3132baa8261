import type { menus as english } from '../../en/text/menus.ts';
import { number, plural, words } from './counts.ts';

export const menus: typeof english = {
  screens: {
    classic: { name: 'Classico', line: 'Parole sempre più difficili. Batti il tuo record!' },
    journey: { name: 'Viaggio', line: 'Segui la mappa, vinci stelle e cappelli.' },
    // TRANSLATE
    daily: { name: 'Daily puzzle', line: 'Five words, and what links them.' },
    practice: { name: 'Ripasso', line: 'Impara le parole e come si scrivono.' },
    together: { name: 'Insieme', line: 'Gioca a squadre, contro il computer o con un link.' },
    arcade: { name: 'Arcade', line: 'Quattro giochi in stile anni ’80.' },
    class: {
      name: 'Classe',
      line: 'Assegna una lista di parole e scopri chi ha bisogno di aiuto.',
    },
    stats: { name: 'Statistiche', line: 'Le tue vittorie e le parole più difficili.' },
    hangMan: { name: 'HANG-MAN', line: 'L’originale per ZX Spectrum, con 13 errori.' },
    wordWize: { name: 'WordWize', line: 'Fai più punti che puoi con tre vite.' },
    munchie: { name: 'Munchie Man', line: 'Mangia i puntini e schiva il fantasma.' },
    wordMaze: { name: 'Word Maze', line: 'Indovina la parola mangiando le lettere.' },
    themes: { name: 'I miei temi', line: 'Scrivi, importa e condividi le tue liste di parole.' },
    settings: { name: 'Impostazioni', line: 'Lingua, audio, tastiera e disegno.' },
  },
  status: {
    wordWaits: 'Partita in corso',
    done: 'Fatto',
    due: (count) => `${words(count)} per oggi`,
  },
  roundWaits: 'La partita è salvata: riprendi da dove l’hai lasciata.',
  install: 'Installa',
  installByHand: 'Per installare il gioco, tocca «Condividi» e poi «Aggiungi alla schermata Home».',
  offline: {
    preparing: 'Preparazione per l’uso offline…',
    games:
      'I giochi funzionano offline. Gli strumenti e le altre lingue si stanno ancora caricando.',
    saving:
      'I giochi funzionano offline. Per risparmiare dati, gli strumenti e le altre lingue si caricano al primo uso.',
    ready: 'Pronto per l’uso offline.',
    failed:
      'Non ancora pronto per l’uso offline: un download non è riuscito. Il gioco continua a provare.',
    unavailable:
      'Questo browser non può salvare il gioco per l’uso offline. Serve un indirizzo https.',
  },

  wordLanguage: 'Lingua delle parole',
  learning: 'Studi una lingua? Sceglila: troverai parole illustrate con indizi in italiano.',
  level: 'Difficoltà',
  levels: { any: 'Tutte', easy: 'Facile', medium: 'Media', hard: 'Difficile' },
  themes: 'Temi',
  wholeFolder: 'Tutta la cartella',
  ownThemes: 'Crea i tuoi temi',
  words,
  solved: (count, total) =>
    `${plural(count, { one: '# risolta', other: '# risolte' })} su ${number(total)}`,
  widened: (levels) => `anche difficoltà ${levels.toLowerCase()}`,
  finishFirst: 'Prima finisci la parola iniziata. La tua scelta vale dalla prossima parola.',

  groups: { language: 'Lingua', game: 'Gioco', look: 'Aspetto', sound: 'Audio' },
  language: 'Lingua dei menu',
  little: 'Per i piccoli',
  littleNote:
    'Per chi non sa ancora leggere. Il Classico mostra un’immagine, dice la parola e ha solo dieci tasti grandi.',
  // TRANSLATE
  figure: 'Gallows or balloons',
  figures: { gallows: 'Forca', balloons: 'Palloncini' },
  figureNote: 'Con i palloncini non c’è la forca. A ogni errore scoppia un palloncino.',
  // TRANSLATE
  limit: 'Lives',
  fromNextWord: 'Vale dalla prossima parola.',
  withClock: 'Consenti le parole a tempo',
  layout: 'Tastiera',
  layouts: { qwertz: 'QWERTZ', qwerty: 'QWERTY', azerty: 'AZERTY', abc: 'A–Z' },
  letterCase: 'Lettere della parola',
  cases: { capitals: 'Tutte maiuscole', written: 'Come nella lista' },
  skin: 'Stile',
  skins: { modern: 'Moderno', spectrum: 'ZX Spectrum' },
  alwaysBlack: 'Lo stile ZX Spectrum è sempre nero.',
  scheme: 'Colori',
  schemes: { system: 'Automatici', light: 'Chiari', dark: 'Scuri' },
  soundOn: 'Effetti sonori',
  volume: 'Volume',
  // TRANSLATE
  privacy:
    'No account, no tracking, no ads. Everything you save stays on this device. On Android, words that are read aloud may be sent to the device’s speech service.',
  licences: 'Licenze di terze parti',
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
