import type { importing as english } from '../../en/text/importing.ts';
import { number, plural, words } from './counts.ts';

export const importing: typeof english = {
  obstacle: {
    empty: 'Die Liste ist leer. Wähl eine Datei mit einem Wort pro Zeile oder füg die Liste ein.',
    'too-large':
      'Die Datei ist größer als 20 MB. Teil die Liste auf oder speichere sie ohne Bilder als CSV.',
    'long-markup':
      'Diese Markdown- oder YAML-Datei ist größer als 4 MB oder zu tief verschachtelt. Teil sie auf oder speichere die Liste als CSV.',
    'too-many-words': 'Die Liste hat mehr als 100.000 Wörter. Teil sie in kleinere auf.',
    'too-many-cells':
      'Die Tabelle hat mehr als 5 Millionen Zellen oder 256 gefüllte Spalten. Kopier die Liste in eine neue Datei.',
    'too-many-themes':
      'Das wären mehr als 500 Themen. Importiere weniger auf einmal oder alles als ein Thema.',
    'unpacks-too-large':
      'Diese Datei ist entpackt größer als 60 MB. Kopier die Liste in eine neue oder speichere sie als CSV.',
    word: 'Das ist ein Word-Dokument in einem alten Format (.doc, .rtf). Speichere es als .docx oder kopier die Liste und füg sie hier ein.',
    xls: 'Das Spiel kann dieses Excel-Format nicht lesen (.xls, .xlsb). Wähl in Excel „Speichern unter“ und dann .xlsx oder CSV.',
    locked:
      'Diese Office-Datei ist mit einem Passwort geschützt. Speichere eine Kopie ohne Passwort oder kopier die Liste und füg sie hier ein.',
    apkg: 'Das ist ein Anki-Paket (.apkg). Exportiere den Stapel in Anki als Notizen im Textformat (.txt) und importiere diese Datei.',
    office:
      'Das ist eine Präsentation, eine Zeichnung oder eine Apple-iWork-Datei. Exportiere sie als PDF, .docx oder .xlsx oder kopier die Liste und füg sie hier ein.',
    picture:
      'Das ist ein Bild, und daraus kann das Spiel keine Wörter lesen. Halte auf dem Handy das Textfeld gedrückt und wähl „Text scannen“, oder kopier die Wörter mit Google Lens.',
    zip: 'Das ist eine ZIP-Datei oder ein anderes Archiv. Entpack die Datei und importiere die Liste darin.',
    binary:
      'Diese Datei enthält keinen lesbaren Text und ist vielleicht beschädigt. Speichere die Liste noch einmal als CSV, .xlsx oder Text.',
    markup:
      'Das ist eine Webseite oder eine XML-Datei, aber kein KVTML. Öffne sie, kopier die Liste und füg sie hier ein.',
    backup:
      'Das ist eine Sicherung des ganzen Spiels. Öffne sie unter „Deine Daten“ mit „Wiederherstellen“.',
    newer:
      'Diese Themendatei stammt aus einer neueren Version. Aktualisiere das Spiel und versuch es noch einmal.',
    'broken-archive':
      'Diese Office- oder ZIP-Datei ist beschädigt oder unvollständig. Lade sie noch einmal herunter oder speichere sie neu.',
    'broken-xml':
      'Diese KVTML-Datei ist in Zeile {} beschädigt. Korrigiere die Zeile oder exportiere die Datei noch einmal.',
    'broken-json':
      'Diese JSON-Datei hat in Zeile {} einen Fehler oder ist ein Programm mit mehreren Listen. Korrigiere sie oder exportiere sie noch einmal.',
    'broken-theme':
      'Das ist keine vollständige Themendatei: „{}“ fehlt oder ist falsch. Korrigiere das oder exportiere die Datei noch einmal.',
    unopened:
      'Die Datei ließ sich nicht öffnen. Falls es ein Ordner ist, wähl eine Datei darin. Sonst lade die Seite neu und versuch es noch einmal.',
    scanned:
      'Dieses PDF ist ein Scan oder ein Bild und enthält keinen Text. Scanne die Wörter mit der Handykamera ins Textfeld oder gib sie selbst ein.',
    'locked-pdf':
      'Dieses PDF ist mit einem Passwort geschützt. Öffne es, kopier die Wörter und füg sie hier ein.',
    'broken-pdf': 'Dieses PDF ist beschädigt oder unvollständig. Lade es noch einmal herunter.',
    'too-many-pages': 'Dieses PDF hat mehr als 300 Seiten. Speichere nur die Seiten mit der Liste.',
    'too-deep':
      'Diese Datei ist für eine Wortliste zu tief verschachtelt. Speichere die Liste als CSV.',
    'broken-yaml':
      'Diese YAML-Datei hat in Zeile {} einen Fehler. Korrigiere die Zeile und rück mit Leerzeichen ein, nicht mit Tabs.',
  },
  remark: {
    'no-letters': 'Nichts zu raten: keine Buchstaben',
    'too-long': 'Zu lang: Ein Wort darf höchstens 80 Zeichen haben',
    'hint-too-long': 'Zu lang: Ein Tipp oder Satz darf höchstens 300 Zeichen haben',
    'too-many-keys': 'Braucht mehr Tasten, als auf den Bildschirm passen (50)',
    repeat: 'Dieses Wort steht schon in der Liste',
    merged: 'Gleiches Wort wie oben, die beiden Tipps wurden zusammengefügt',
    'no-picture': 'Bild ausgelassen: Es muss ein einzelnes Emoji sein',
    'no-media':
      'Foto oder Aufnahme ausgelassen: Die Datei fehlt, ist zu groß oder nicht im Format JPEG, PNG, WAV, MP3 oder M4A',
    odd: 'Sieht anders aus als die übrigen Wörter',
    skipped: 'Von dir ausgelassen',
    title: 'Eine Überschrift',
    header: 'Spaltenüberschriften',
    comment: 'Ein Kommentar',
    'no-word': 'Kein Wort in der Wortspalte',
    loose: 'Diese Zeile gehört vielleicht zum Tipp darüber',
    garbled: 'Enthält unlesbare Zeichen',
    shortened: 'Gekürzt: Ein Tipp oder Satz darf höchstens 300 Zeichen haben',
    aside: 'Gehört zu einer anderen Liste als die Wörter',
    sentence: 'Der Satz zum Wort darüber',
  },
  doubt: {
    close: 'Diese Liste lässt sich auf zwei Arten lesen.',
    odd: 'Manche Einträge sehen nicht wie Wörter aus.',
    wasteful: 'Ein großer Teil dieser Liste wird ausgelassen.',
    columns: 'Mehrere Spalten oder Listen wurden als Wörter übernommen.',
    'first-row':
      'Die erste Zeile sieht anders aus als die übrigen und ist vielleicht eine Überschrift.',
  },
  omitted: {
    sheets: (names: string): string => `Ausgelassene Blätter: ${names}.`,
    columns: (names: string): string => `Ausgelassene Spalten: ${names}.`,
    lines: (names: string): string => `Ausgelassene Zeilen: ${names}.`,
    title: 'Ausgelassen. Zum Übernehmen antippen:',
    column: (name) => `Spalte ${name}`,
  },
  alternating: 'Jede zweite Zeile ist ein Tipp',
  allWords: 'Alle Spalten sind Wörter',
  clear: 'Leeren',
  whichReading: 'Was ist richtig?',
  languageDoubt: 'Die Sprache wurde nicht sicher erkannt. Stimmt sie?',
  encodingGuessed: (encoding) =>
    `Prüf, ob Umlaute und Akzente richtig aussehen. Der Zeichensatz wurde nicht sicher erkannt (${encoding}).`,
  line: (line) => `Zeile ${line}`,
  was: (text) => `vorher: ${text}`,
  becomes: (text) => `Wird zu: ${text}`,
  taken: words,
  themes: (count) => plural(count, { one: '# Thema', other: '# Themen' }),
  noWords: 'Es wurden keine Wörter gefunden.',

  title: 'Liste importieren',
  pasteLabel: 'Füg deine Liste ein oder einen Link, den jemand geteilt hat',
  example: 'Hund - bellt und wedelt\nKatze - schnurrt\nHase',
  accepts:
    'Text, PDF, Word, Excel, OpenDocument, CSV, Markdown, JSON, YAML, Anki, Quizlet, KVTML oder Themendateien, bis 20 MB. Aus Fotos werden Wörter: Der Dateiname ist das Wort.',
  chooseFile: 'Dateien wählen',
  preview: 'Weiter',
  openLink: 'Link öffnen',
  stage: { reading: 'Datei wird gelesen …', checking: 'Wörter werden geprüft …' },
  cancel: 'Abbrechen',
  back: 'Zurück',
  sheet: 'Blatt oder Datei',
  takeSheet: 'Diese Wörter importieren',
  sheetLeftOut: (name) => `${name} (ausgelassen)`,
  sheetDoubtful: (name) => `${name} (bitte prüfen)`,
  split: (names) => `Ordner mit je einem Thema erstellen: ${names}`,
  folderName: 'Ordnername',
  encoding: 'Zeichensatz',
  moreOptions: 'Weitere Optionen',
  cellSeparator: 'Zwischen Wort und Tipp',
  rowSeparator: 'Zwischen den Wörtern',
  separators: {
    none: 'Nichts',
    tab: 'Tabulator',
    gap: 'Mehrere Tabs oder Leerzeichen',
    semicolon: 'Semikolon',
    comma: 'Komma',
    pair: 'Strich, Doppelpunkt oder =',
    line: 'Neue Zeile',
    other: 'Anderes …',
  },
  otherSeparator: (label) => `${label} (hier eingeben)`,
  grid: 'Die Liste, Zeile für Zeile',
  column: (name) => `Spalte ${name}`,
  roles: {
    word: 'Wort',
    hint: 'Tipp',
    picture: 'Bild',
    sentence: 'Satz',
    group: 'Gruppe',
    unused: 'Auslassen',
  },
  take: 'Übernehmen',
  takeLine: (line) => `Zeile ${line} übernehmen`,
  clean: 'Formatierung, Nummern, Klammern und Pluralendungen entfernen',
  firstAlternative: 'Bei mehreren Wörtern in einer Zeile nur das erste übernehmen',

  more: (count) => `Mehr anzeigen (noch ${number(count)})`,
  add: (words) => `${words} importieren`,
  exists: (name) =>
    `Du hast schon ein Thema „${name}“. Beim Importieren entsteht ein weiteres Thema mit diesem Namen.`,
  someExist: (names) =>
    `Du hast schon ${names}. Beim Importieren entstehen weitere Themen mit diesen Namen.`,
  replace: 'Stattdessen ersetzen',
  replaceThem: 'Stattdessen ersetzen',
  onPaper:
    'Liste auf Papier? Halte auf dem iPhone das Textfeld gedrückt und wähl „Text scannen“. Unter Android kopierst du die Wörter mit Google Lens.',
  showColumns: 'Spalten anzeigen',
  asPhotos: 'Als Wörter mit Bild hinzufügen',
};
