import type { classes as english } from '../../en/text/classes.ts';
import { plural, words } from './counts.ts';

export const classes: typeof english = {
  all: 'Classi',
  create: 'Nuova classe',
  edit: 'Modifica classe',
  name: 'Nome della classe',
  renameClass: 'Rinomina classe',
  names: 'Nomi, uno per riga. Puoi incollarli da un foglio di calcolo.',
  across: 'Ogni riga contiene più alunni',
  roles: { name: 'Nome', unused: 'Ignora' },
  header: 'Intestazioni delle colonne',
  alreadyListed: 'Già in questa classe',
  addChildren: 'Aggiungi alunni',
  add: (count) =>
    count === 0 ? 'Aggiungi' : plural(count, { one: 'Aggiungi # nome', other: 'Aggiungi # nomi' }),
  addedChildren: (count) => plural(count, { one: '# nome aggiunto.', other: '# nomi aggiunti.' }),
  renameChild: (name) => `Rinomina ${name}`,
  renamed: (before, after) => `Hai sostituito il nome «${before}» con «${after}».`,
  nameTaken: 'Questo nome è già presente nella classe. Aggiungi l’iniziale del cognome.',
  keepsResults: (count) =>
    plural(count, {
      one: 'Ha # risultato e lo manterrà con il nuovo nome.',
      other: 'Ha # risultati e li manterrà con il nuovo nome.',
    }),
  otherInstead: 'È un’altra persona',
  replacedChild: (before, after) => `Hai rimosso ${before} e aggiunto ${after}.`,
  removeChild: (name) => `Rimuovi ${name}`,
  removedChild: (name) => `Hai rimosso ${name} dalla classe.`,
  notDeleted:
    'Non è stato eliminato nulla perché la memoria del browser non funziona. Riprova tra poco.',
  save: (count) =>
    count === 0 ? 'Salva' : plural(count, { one: 'Salva # nome', other: 'Salva # nomi' }),
  tooMany: (most) => `Una classe può avere al massimo ${most} nomi.`,
  tooLong: (name) => `«${name}» è troppo lungo per essere un nome. Scrivine uno per riga.`,
  nameMissing: 'Dai un nome alla classe.',
  namesMissing: 'Incolla o scrivi i nomi degli alunni.',
  class: 'Classe',
  none: 'Nessuna classe',
  date: 'Data',
  withNames: 'Gli alunni toccano il loro nome',
  withNamesNote: 'I nomi vengono inseriti nel link: chiunque lo abbia può leggerli.',
  handedIn: (count, all) => `Consegne: ${count} su ${all}`,
  missing: (names) => `Da consegnare: ${names}`,
  strangers: (names) =>
    `Risultati da abbinare: ${names}. Scegli il nome nella tabella per indicare di chi è il risultato.`,
  stranger: (name) => `${name} (da abbinare)`,
  unmatched: (count) =>
    plural(count, { one: '# nome da controllare', other: '# nomi da controllare' }),
  typedNames: 'Questi alunni hanno scritto il nome da soli. Sono gli stessi del tuo elenco?',
  confirmNames: (count) =>
    plural(count, { one: 'Conferma # risultato', other: 'Conferma # risultati' }),
  matched: (count) =>
    plural(count, { one: '# risultato confermato.', other: '# risultati confermati.' }),
  otherChild: 'È il risultato di un’altra persona?',
  givenTo: (name) => `Ora il risultato vale per ${name}.`,
  notTheirs: (name) => `Non contarlo per ${name}`,
  takenFrom: (name) => `Il risultato non vale più per ${name}.`,
  really: 'Di chi è questo risultato?',
  tapName: 'Tocca il tuo nome',
  reallyYours: 'Sei tu? Hai giocato proprio tu con queste parole?',
  yesMine: 'Sì, sono io',
  notMe: 'Non sono io',

  year: 'Risultati per alunno',
  child: 'Nome',
  overall: 'Totale',
  caption: 'Parole risolte in ogni compito. Scegli un nome per vedere i suoi errori più frequenti.',
  noAssignments:
    'Ancora nessun compito. Qui avrai una colonna per ogni compito assegnato alla classe.',
  remove: 'Elimina classe e risultati',
  absent: 'nessun risultato',
  noMistakes: 'Finora tutte le parole sono giuste.',
  nothingYet: 'Non ha ancora consegnato nessun risultato.',
  language: 'Lingua',
  habits: 'Errori frequenti',
  slips: {
    wrong: (letter, wanted) => `${letter} invece di ${wanted}`,
    missing: (letter) => `${letter} mancante`,
    extra: (letter) => `${letter} in più`,
    capital: () => 'lettere maiuscole',
    swapped: () => 'due lettere invertite',
    double: () => 'doppia mancante',
  },
  troubles: 'Parole sbagliate',
  practise: (count) => `Link per ripassare ${words(count)}`,
  practiceName: 'Le mie parole da ripassare',
  left: (name) => `${name} (non più in classe)`,
  leavers: 'Alunni che hanno lasciato la classe',
  bringBack: 'Rimetti in classe',
  keepResults: (count) =>
    plural(count, {
      one: 'Rimuovi dalla classe e conserva # risultato',
      other: 'Rimuovi dalla classe e conserva # risultati',
    }),
  deleteChild: (name) => `Elimina ${name} e tutti i suoi risultati`,
  deletedChild: (name) => `Hai eliminato ${name} e tutti i suoi risultati.`,
};
