import type { classes as english } from '../../en/text/classes.ts';
import { plural, words } from './counts.ts';

export const classes: typeof english = {
  all: 'Klassen',
  create: 'Neue Klasse',
  edit: 'Klasse bearbeiten',
  name: 'Name der Klasse',
  renameClass: 'Klasse umbenennen',
  names: 'Ein Name pro Zeile. Du kannst die Namen auch aus einer Tabelle einfügen.',
  across: 'Mehrere Kinder pro Zeile',
  roles: { name: 'Name', unused: 'Auslassen' },
  header: 'Spaltenüberschriften',
  alreadyListed: 'Schon in dieser Klasse',
  addChildren: 'Kinder hinzufügen',
  add: (count) =>
    count === 0
      ? 'Hinzufügen'
      : plural(count, { one: '# Kind hinzufügen', other: '# Kinder hinzufügen' }),
  addedChildren: (count) =>
    plural(count, { one: '# Kind hinzugefügt.', other: '# Kinder hinzugefügt.' }),
  renameChild: (name) => `${name} umbenennen`,
  renamed: (before, after) => `${before} in ${after} umbenannt.`,
  nameTaken:
    'So heißt schon ein anderes Kind in dieser Klasse. Ergänze den Anfangsbuchstaben des Nachnamens.',
  keepsResults: (count) =>
    plural(count, {
      one: 'Dieses Kind hat # Ergebnis und behält es unter dem neuen Namen.',
      other: 'Dieses Kind hat # Ergebnisse und behält sie unter dem neuen Namen.',
    }),
  otherInstead: 'Das ist ein anderes Kind',
  replacedChild: (before, after) => `${before} entfernt und ${after} hinzugefügt.`,
  removeChild: (name) => `${name} entfernen`,
  removedChild: (name) => `${name} aus der Klasse entfernt.`,
  notDeleted:
    'Es wurde nichts gelöscht, weil der Speicher des Browsers nicht funktioniert. Versuch es gleich noch einmal.',
  save: (count) =>
    count === 0
      ? 'Speichern'
      : plural(count, { one: '# Kind speichern', other: '# Kinder speichern' }),
  tooMany: (most) => `Eine Klasse kann höchstens ${most} Kinder haben.`,
  tooLong: (name) =>
    `„${name}“ ist zu lang für einen Namen. Schreib jeden Namen in eine eigene Zeile.`,
  nameMissing: 'Gib der Klasse einen Namen.',
  namesMissing: 'Gib die Namen der Kinder ein oder füg sie ein.',
  class: 'Klasse',
  none: 'Keine Klasse',
  date: 'Datum',
  withNames: 'Kinder tippen ihren Namen an',
  withNamesNote: 'Die Namen stehen dann im Link. Alle, die den Link haben, können sie lesen.',
  handedIn: (count, all) => `${count} von ${all} abgegeben`,
  missing: (names) => `Nicht abgegeben: ${names}`,
  strangers: (names) =>
    `Keinem Kind zugeordnet: ${names}. Wähl den Namen in der Tabelle, um das Ergebnis zuzuordnen.`,
  stranger: (name) => `${name} (nicht zugeordnet)`,
  unmatched: (count) => plural(count, { one: '# Name zu prüfen', other: '# Namen zu prüfen' }),
  typedNames:
    'Diese Kinder haben ihren Namen selbst eingegeben. Sind es die Kinder auf deiner Liste?',
  confirmNames: (count) =>
    plural(count, { one: '# Ergebnis bestätigen', other: '# Ergebnisse bestätigen' }),
  matched: (count) =>
    plural(count, { one: '# Ergebnis bestätigt.', other: '# Ergebnisse bestätigt.' }),
  otherChild: 'Gehört das Ergebnis einem anderen Kind?',
  givenTo: (name) => `Das Ergebnis zählt jetzt für ${name}.`,
  notTheirs: (name) => `Nicht für ${name} zählen`,
  takenFrom: (name) => `Das Ergebnis zählt nicht mehr für ${name}.`,
  really: 'Wessen Ergebnis ist das?',
  tapName: 'Tippe deinen Namen an',
  reallyYours: 'Bist du das, und hast du diese Wörter selbst gespielt?',
  yesMine: 'Ja, das bin ich',
  notMe: 'Das bin ich nicht',

  year: 'Ergebnisse pro Kind',
  child: 'Kind',
  overall: 'Gesamt',
  caption: 'Gelöste Wörter pro Aufgabe. Wähl ein Kind, um seine häufigsten Fehler zu sehen.',
  noAssignments: 'Noch keine Aufgaben. Jede Aufgabe für diese Klasse erscheint hier als Spalte.',
  remove: 'Klasse und Ergebnisse löschen',
  absent: 'kein Ergebnis',
  noMistakes: 'Bisher war jedes Wort richtig.',
  nothingYet: 'Von diesem Kind gibt es noch kein Ergebnis.',
  language: 'Sprache',
  habits: 'Häufige Fehler',
  slips: {
    wrong: (letter, wanted) => `${letter} statt ${wanted}`,
    missing: (letter) => `${letter} vergessen`,
    extra: (letter) => `${letter} zu viel`,
    capital: () => 'Groß- und Kleinschreibung',
    swapped: () => 'zwei Buchstaben vertauscht',
    double: () => 'einfacher statt doppelter Buchstabe',
  },
  troubles: 'Wörter mit Fehlern',
  practise: (count) => `Link zum Üben (${words(count)})`,
  practiceName: 'Meine Übungswörter',
  left: (name) => `${name} (nicht mehr in der Klasse)`,
  leavers: 'Nicht mehr in der Klasse',
  bringBack: 'Wieder aufnehmen',
  keepResults: (count) =>
    plural(count, {
      one: 'Aus der Klasse entfernen, # Ergebnis behalten',
      other: 'Aus der Klasse entfernen, # Ergebnisse behalten',
    }),
  deleteChild: (name) => `${name} mit allen Ergebnissen löschen`,
  deletedChild: (name) => `${name} mit allen Ergebnissen gelöscht.`,
};
