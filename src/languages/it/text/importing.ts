import type { importing as english } from '../../en/text/importing.ts';
import { number, plural, words } from './counts.ts';

export const importing: typeof english = {
  obstacle: {
    empty: 'La lista è vuota. Scegli un file con una parola per riga o incolla la lista.',
    'too-large': 'Il file supera i 20 MB. Dividi la lista o salvala in CSV senza immagini.',
    'long-markup':
      'Questo file Markdown o YAML supera i 4 MB o ha troppi livelli. Dividilo o salva la lista come CSV.',
    'too-many-words': 'La lista ha più di 100.000 parole. Dividila in liste più brevi.',
    'too-many-cells':
      'La tabella ha più di 5 milioni di celle o più di 256 colonne compilate. Copia la lista in un nuovo file.',
    'too-many-themes':
      'Verrebbero creati più di 500 temi. Importane meno alla volta o riuniscili in un solo tema.',
    'unpacks-too-large':
      'Una volta decompresso, il file supera i 60 MB. Copia la lista in un nuovo file o salvala in CSV.',
    word: 'È un documento Word in un vecchio formato (.doc, .rtf). Salvalo come .docx, oppure copia la lista e incollala qui.',
    xls: 'Il gioco non può leggere questo tipo di file Excel (.xls, .xlsb). In Excel scegli «Salva con nome» e poi .xlsx o CSV.',
    locked:
      'Questo file di Office è protetto da password. Salvane una copia senza password, oppure copia la lista e incollala qui.',
    apkg: 'È un pacchetto di Anki (.apkg). In Anki scegli File, Esporta, salva le note come testo semplice (.txt) e importa quel file.',
    office:
      'È una presentazione, un disegno o un file di Apple iWork. Esportalo come PDF, .docx o .xlsx, oppure copia la lista e incollala qui.',
    picture:
      'È un’immagine e il gioco non può leggerne le parole. Sul telefono, tieni premuto il campo di testo e scegli «Scansiona testo», oppure copia le parole con Google Lens.',
    zip: 'È un archivio compresso, per esempio un file ZIP. Estrailo e importa la lista che contiene.',
    binary:
      'Questo file non contiene testo leggibile e potrebbe essere danneggiato. Salva di nuovo la lista come CSV, .xlsx o testo semplice.',
    markup:
      'È una pagina web o un file XML diverso da KVTML. Apri il file, copia la lista e incollala qui.',
    backup: 'È un backup di tutto il gioco. Aprilo con «Ripristina» in «I tuoi dati».',
    newer: 'Questo file di tema proviene da una versione più recente. Aggiorna il gioco e riprova.',
    'broken-archive':
      'Questo file di Office o ZIP è danneggiato o incompleto. Scaricalo di nuovo, oppure aprilo e salvalo un’altra volta.',
    'broken-xml':
      'Questo file KVTML è danneggiato alla riga {}. Correggi la riga o esporta di nuovo il file.',
    'broken-json':
      'Questo file JSON contiene un errore alla riga {} o è un programma con più liste. Correggilo o esportalo di nuovo.',
    'broken-theme':
      'Questo file di tema è incompleto: il campo «{}» manca o è errato. Correggilo o esporta di nuovo il file.',
    unopened:
      'Impossibile aprire il file. Se è una cartella, scegli un file al suo interno; altrimenti ricarica la pagina e riprova.',
    scanned:
      'Questo PDF è una scansione o un’immagine e non contiene testo. Scansiona le parole nel campo di testo con la fotocamera del telefono, oppure scrivile.',
    'locked-pdf': 'Questo PDF è protetto da password. Aprilo, copia le parole e incollale qui.',
    'broken-pdf': 'Questo PDF è danneggiato o incompleto. Scaricalo di nuovo.',
    'too-many-pages': 'Questo PDF ha più di 300 pagine. Salva solo le pagine con la lista.',
    'too-deep':
      'Questo file ha troppi livelli per essere una lista di parole. Salva la lista come CSV.',
    'broken-yaml':
      'Questo file YAML contiene un errore alla riga {}. Correggi la riga e per i rientri usa gli spazi, non le tabulazioni.',
  },
  remark: {
    'no-letters': 'Niente da indovinare: non ci sono lettere',
    'too-long': 'Parola troppo lunga: massimo 80 caratteri',
    'hint-too-long': 'Indizio o frase troppo lunghi: massimo 300 caratteri',
    'too-many-keys': 'Servono più tasti di quanti ne stiano sullo schermo (50)',
    repeat: 'Questa parola è già nella lista',
    merged: 'Parola ripetuta: i due indizi sono stati uniti',
    'no-picture': 'Immagine esclusa: deve essere una sola emoji',
    'no-media':
      'Foto o registrazione esclusa: il file manca, è troppo grande o non è JPEG, PNG, WAV, MP3 o M4A',
    odd: 'Sembra diversa dalle altre parole',
    skipped: 'Esclusa da te',
    title: 'Un titolo',
    header: 'Intestazioni delle colonne',
    comment: 'Un commento',
    'no-word': 'La colonna della parola è vuota',
    loose: 'Questa riga potrebbe far parte dell’indizio precedente',
    garbled: 'Contiene caratteri illeggibili',
    shortened: 'Testo accorciato: un indizio o una frase può avere al massimo 300 caratteri',
    aside: 'Fa parte di un’altra lista, non di quella delle parole',
    sentence: 'La frase della parola sopra',
  },
  doubt: {
    close: 'Questa lista si può leggere in due modi.',
    odd: 'Alcune voci non sembrano parole.',
    wasteful: 'Buona parte della lista resta esclusa.',
    columns: 'Più colonne o liste sono state lette tutte come parole.',
    'first-row': 'La prima riga è diversa dalle altre e potrebbe essere un’intestazione.',
  },
  omitted: {
    sheets: (names: string): string => `Fogli esclusi: ${names}.`,
    columns: (names: string): string => `Colonne escluse: ${names}.`,
    lines: (names: string): string => `Righe escluse: ${names}.`,
    title: 'Parti escluse. Tocca quelle da includere:',
    column: (name) => `Colonna ${name}`,
  },
  alternating: 'Una riga su due è un indizio',
  allWords: 'Tutte le colonne sono parole',
  clear: 'Svuota',
  whichReading: 'Qual è il modo giusto?',
  languageDoubt: 'La lingua è stata scelta in automatico. È quella giusta?',
  encodingGuessed: (encoding) =>
    `Controlla che le lettere accentate siano giuste. La codifica del file (${encoding}) è stata scelta in automatico.`,
  line: (line) => `Riga ${line}`,
  was: (text) => `prima: ${text}`,
  becomes: (text) => `Diventa: ${text}`,
  taken: words,
  themes: (count) => plural(count, { one: '# tema', other: '# temi' }),
  noWords: 'Nessuna parola trovata.',

  title: 'Importa una lista',
  pasteLabel: 'Incolla la tua lista o un link che hai ricevuto',
  example: 'cane - abbaia e scodinzola\ngatto - fa le fusa\nconiglio',
  accepts:
    'Testo, PDF, Word, Excel, OpenDocument, CSV, Markdown, JSON, YAML, Anki, Quizlet, KVTML o file di tema, fino a 20 MB. Ogni foto diventa una parola: il nome del suo file.',
  chooseFile: 'Scegli i file',
  preview: 'Continua',
  openLink: 'Apri il link',
  stage: { reading: 'Lettura del file…', checking: 'Controllo delle parole…' },
  cancel: 'Annulla',
  back: 'Indietro',
  sheet: 'Foglio o file',
  takeSheet: 'Importa queste parole',
  sheetLeftOut: (name) => `${name} (escluso)`,
  sheetDoubtful: (name) => `${name} (da controllare)`,
  split: (names) => `Crea una cartella con temi separati: ${names}`,
  folderName: 'Nome della cartella',
  encoding: 'Codifica',
  moreOptions: 'Altre opzioni',
  cellSeparator: 'Tra parola e indizio',
  rowSeparator: 'Tra le parole',
  separators: {
    none: 'Niente',
    tab: 'Tabulazione',
    gap: 'Più tabulazioni o spazi',
    semicolon: 'Punto e virgola',
    comma: 'Virgola',
    pair: 'Trattino, due punti o =',
    line: 'A capo',
    other: 'Altro…',
  },
  otherSeparator: (label) => `${label} (scrivilo qui)`,
  grid: 'La lista, riga per riga',
  column: (name) => `Colonna ${name}`,
  roles: {
    word: 'Parola',
    hint: 'Indizio',
    picture: 'Immagine',
    sentence: 'Frase',
    group: 'Gruppo',
    unused: 'Ignora',
  },
  take: 'Includi',
  takeLine: (line) => `Includi la riga ${line}`,
  clean: 'Togli formattazione, numerazione, parentesi e desinenze plurali',
  firstAlternative: 'Se una riga ha più parole, usa solo la prima',

  more: (count) => `Mostra altre (ancora ${number(count)})`,
  add: (words) => `Importa ${words}`,
  exists: (name) => `Hai già un tema «${name}». Se importi, ne avrai un altro con lo stesso nome.`,
  someExist: (names) => `Hai già ${names}. Se importi, avrai altri temi con gli stessi nomi.`,
  replace: 'Sostituiscilo',
  replaceThem: 'Sostituiscili',
  onPaper:
    'La lista è su carta? Su iPhone, tieni premuto il campo di testo e scegli «Scansiona testo». Su Android, copia le parole con Google Lens.',
  showColumns: 'Mostra le colonne',
  asPhotos: 'Aggiungi come parole illustrate',
};
