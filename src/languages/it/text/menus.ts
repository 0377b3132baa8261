import type { menus as english } from '../../en/text/menus.ts';
import { number, plural, words } from './counts.ts';

export const menus: typeof english = {
  screens: {
    classic: { name: 'Classico', line: 'Parole sempre più difficili. Batti il tuo record!' },
    journey: { name: 'Viaggio', line: 'Segui la mappa, vinci stelle e cappelli.' },
    daily: { name: 'Enigma del giorno', line: 'Cinque parole e il legame che le unisce.' },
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
    settings: { name: 'Impostazioni', line: 'Lingua, audio, tastiera e personaggio.' },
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
  figure: 'Forca o palloncini',
  figures: { gallows: 'Forca', balloons: 'Palloncini' },
  figureNote: 'Con i palloncini non c’è la forca. A ogni errore scoppia un palloncino.',
  limit: 'Vite',
  fromNextWord: 'Vale dalla prossima parola.',
  withClock: 'Consenti le parole contro il tempo',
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
  privacy:
    'Niente account, tracciamento o pubblicità. Tutto ciò che salvi resta su questo dispositivo. Su Android, le parole lette ad alta voce potrebbero essere inviate al servizio di sintesi vocale del dispositivo.',
  licences: 'Licenze di terze parti',
  source: 'Il gioco su GitHub',
  search: 'Cerca',
  searchExample: 'Tema, argomento o parola',
  topics: 'Argomenti',
  topicsIn: (theme) => `Argomenti di «${theme}»`,
  playedLast: 'Temi recenti',
  found: (count) =>
    count === 0
      ? 'Nessun risultato. Prova un’altra parola o un’altra lingua.'
      : plural(count, { one: '# risultato', other: '# risultati' }),
  audiences: {
    beginners: 'Per principianti',
    everyone: 'Per tutti',
    experts: 'Per chi ama le parole',
    retro: 'L’originale per ZX Spectrum, con qualche parola macabra',
  },
  textSize: 'Dimensione del testo',
  textSizes: ['Normale', 'Grande', 'Massima'],
  severalLanguages: 'Dipende dal gioco',
};
