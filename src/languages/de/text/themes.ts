import type { themes as english } from '../../en/text/themes.ts';
import { number, plural } from './counts.ts';

export const themes: typeof english = {
  create: 'Neues Thema',
  importList: 'Liste importieren',

  empty: 'Noch keine eigenen Themen',
  emptyAdvice:
    'Tippe die Lernwörter der Woche in ein neues Thema oder importiere die Liste, die du schon hast. Danach kannst du das Thema per QR-Code teilen.',
  dropHere: 'Dateien zum Importieren hier ablegen',
  untitled: 'Ohne Titel',
  copyOf: (name) => `${name} (Kopie)`,
  play: 'Spielen',
  edit: 'Bearbeiten',
  share: 'Teilen',
  more: 'Mehr',
  duplicate: 'Duplizieren',
  remove: 'Löschen',
  deleted: (name) => `„${name}“ gelöscht.`,
  replaced: (name) => `„${name}“ ersetzt.`,
  export: 'Exportieren',
  format: 'Format',
  download: 'Herunterladen',
  formats: {
    json: { name: 'Themendatei', use: 'Zum Importieren auf einem anderen Gerät' },
    csv: { name: 'Tabelle (CSV)', use: 'Für Excel und ähnliche Programme' },
    txt: { name: 'Textdatei', use: 'Ein Wort pro Zeile' },
    html: { name: 'Spiel als Datei', use: 'Läuft in jedem Browser, auch offline' },
    zip: {
      name: 'Moodle-Paket (SCORM)',
      use: 'Sendet Bewertungen an die Lernplattform deiner Schule',
    },
  },
  gone: 'Dieses Thema oder dieser Ordner ist nicht auf diesem Gerät und wurde vielleicht gelöscht.',
  pin: 'Oben anheften',
  unpin: 'Nicht mehr anheften',
  pinned: 'Angeheftet',
  reverse: 'Duplizieren, Wörter und Tipps vertauschen',
  reversed: (name) => `${name} (getauscht)`,
  notReversed: (count) =>
    `Wörter, die ausgelassen wurden, weil sie keinen kurzen Tipp haben: ${number(count)}.`,
  nothingToReverse: 'Kein Wort hat einen Tipp, der kurz genug zum Raten ist.',
  searchThemes: 'Themen und Wörter suchen',
  noThemeMatches: 'Kein Thema und kein Wort passt zu deiner Suche.',

  folder: 'Ordner',
  newFolder: 'Neuer Ordner',
  noFolder: 'Kein Ordner',
  moveToFolder: 'In Ordner verschieben',
  move: 'Verschieben',
  rename: 'Umbenennen',
  nameMissing: 'Gib zuerst einen Namen ein.',
  deleteFolder: 'Ordner mit allen Themen löschen',
  imported: (themes) => `${themes} importiert.`,
  movedTo: (folder) => `Nach „${folder}“ verschoben.`,
  practise: 'Üben',

  allThemes: 'Meine Themen',
  name: 'Name',
  language: 'Sprache der Wörter',
  hintLanguage: 'Sprache der Tipps',
  scene: 'Hintergrund',
  scenes: {
    meadow: 'Wiese',
    farm: 'Bauernhof',
    seaside: 'Strand',
    winter: 'Winter',
    town: 'Stadt',
    castle: 'Burg',
    space: 'Weltraum',
    stadium: 'Stadion',
    kitchen: 'Küche',
    classroom: 'Klassenzimmer',
    library: 'Bibliothek',
    theatre: 'Theater',
  },
  articles: 'Artikel (der, the, la) von Anfang an zeigen',
  search: 'Suchen',
  noMatch: 'Kein Wort und kein Tipp passt zu deiner Suche.',
  word: 'Wort',
  hint: 'Tipp',
  sentence: 'Satz',
  optionalSentence: 'Satz mit dem Wort (optional)',
  withSentences: 'Zu jedem Wort einen Satz fürs Diktat hinzufügen',
  soundsLike: (others) => `Füge einen Satz hinzu. Das Wort klingt wie: ${others}`,
  newWord: 'Neues Wort',
  optionalHint: 'Tipp (optional)',
  cell: (column, row) => `${column}, Zeile ${row}`,
  removeRow: (row) => `Zeile ${row} entfernen`,
  problems: (count) =>
    plural(count, { one: 'Problem bei # Wort', other: 'Probleme bei # Wörtern' }),
  onlyProblems: 'Nur diese anzeigen',
  playedAs: (hint) => `Der Tipp enthält das Wort. Im Spiel steht: ${hint}`,
  withheld: 'Der Tipp ist das Wort selbst. Im Spiel gibt es deshalb keinen Tipp.',
  hintsPasted: 'Tipps eingefügt.',
  added: (words) => `${words} hinzugefügt.`,
  full: 'Ein Thema kann höchstens 100.000 Wörter haben. Erstelle für den Rest ein neues Thema.',
  keysHelp:
    'Deine Änderungen werden automatisch gespeichert. Drück Enter für das nächste Wort oder füg eine ganze Liste ein.',
  nothingToPlay: 'Trag zuerst ein Wort ein.',
  // TRANSLATE
  fromTopic: 'Start from a topic',
  // TRANSLATE
  wholeTheme: 'The whole theme',
  // TRANSLATE
  useHint: 'Use the suggested hint:',
  // TRANSLATE
  moreFrom: (topic: string): string => `More words from “${topic}”`,
  // TRANSLATE
  acceptHints: (count: number): string =>
    plural(count, { one: 'Add # suggested hint', other: 'Add # suggested hints' }),
  // TRANSLATE
  hintsAdded: (count: number): string =>
    plural(count, { one: 'Added # hint.', other: 'Added # hints.' }),
};
