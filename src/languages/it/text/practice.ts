import type { practice as english } from '../../en/text/practice.ts';
import { plural, words } from './counts.ts';

export const practice: typeof english = {
  thisWeek: 'Parole della settimana',
  oneEach: 'Scrivi una parola per riga.',
  noWords: 'Prima scrivi le parole o scegli una lista scolastica.',
  tooMany: (most) =>
    `Una settimana può avere al massimo ${most} parole. Importa le liste più lunghe in «I miei temi».`,
  soundAlike:
    'Alcune parole si pronunciano come altre. Aggiungi una frase per far capire quale parola scrivere.',
  sentenceFor: (word, others) => `Frase con «${word}» (si pronuncia come ${others})`,
  testDay: 'Giorno della verifica',
  noTest: 'Nessuna verifica',
  saveList: 'Usa queste parole',
  listName: (date) => `Parole (${date})`,
  newList: 'Nuova settimana',
  editList: 'Modifica le parole',
  schoolLists: 'Liste scolastiche',
  schoolList: 'Lista',
  usedBefore: 'già usata',
  modelWritten: 'Le frasi sono state scritte da un modello di IA.',
  who: 'Chi ripassa?',
  children: 'Profili',
  childrenNote: 'Ogni profilo ha le sue parole e i suoi risultati.',
  addChild: 'Aggiungi profilo',
  firstChild: 'Nome di chi ha ripassato finora',
  childName: (child) => `Nome del profilo ${child}`,
  namesMissing: 'Dai un nome diverso a ogni profilo.',
  save: 'Salva',
  known: (known, all) => `Sai scrivere ${words(known)} su ${all}`,
  ready: (all) =>
    plural(all, {
      one: 'Ci siamo! Sai scrivere la parola.',
      other: 'Ci siamo! Sai scrivere tutte e # le parole.',
    }),
  doneToday: (date) => `Per oggi hai finito. Prossimo ripasso: ${date}.`,
  unheard:
    'Ora il gioco non può parlare. Mostra prima le parole senza frase, che quindi non contano come imparate. Attiva l’audio o aggiungi una frase a ogni parola.',
  eachWord: 'Vedi ogni parola',
  readiness: {
    missed: 'Da ripassare',
    seen: 'Giusta dopo averla vista',
    faded: 'Imparata tempo fa',
    new: 'Da provare',
    known: 'Imparata',
  },
  marks: { missed: 'sbagliata', seen: 'giusta dopo averla vista', known: 'giusta' },
  seenNote:
    'La parola era sullo schermo poco prima, quindi con questo tentativo non conta ancora come imparata.',
  start: (count) => `Ripassa ${words(count)}`,
  test: 'Fai un test',
  resume: 'Continua',
  resumeTest: 'Continua il test',
  finishFirst: 'Prima finirai la parola iniziata.',
  intro:
    'In una lista lunga guardi ogni parola nuova, la indovini e poi la scrivi. Le parole che scrivi bene tornano meno spesso.',
  standings: { due: 'Per oggi', new: 'Nuove', learning: 'In corso', mastered: 'Imparate' },
  left: 'Rimaste',
  look: 'Una parola nuova. Guardala bene.',

  score: (right, all) => `${right} su ${all}`,
  allRight: 'Tutte le parole sono giuste. Ottimo lavoro!',
  workOn: (list) => `Da ripassare: ${list}.`,
  others: (count) => plural(count, { one: 'un’altra parola', other: 'altre # parole' }),
  close: 'Fine',
  unnamed: 'Senza nome',
  namesakes: (name) =>
    `Due profili si chiamano ${name}. Se sono persone diverse, cambia il nome a uno dei due.`,
  sameChild: 'Sono la stessa persona',
  reallyJoin:
    'Le parole e i risultati verranno uniti in un solo profilo. Non potrai annullare l’operazione.',
  join: 'Unisci i profili',
  lookNote: 'Le parole scritte nei prossimi 15 minuti non conteranno come imparate.',
  putRight: 'Hai corretto tutti gli errori. Ottimo lavoro!',
  toShow: (list) =>
    `Hai scritto bene, ma subito dopo aver guardato: ${list}. Una parola conta come imparata se la scrivi bene anche domani.`,
  fromFile: 'PDF o altro file',
};
