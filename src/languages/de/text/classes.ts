import type { classes as english } from '../../en/text/classes.ts';
import { plural, words } from './counts.ts';

export const classes: typeof english = {
  all: 'Klassen',
  create: 'Neue Klasse',
  edit: 'Klasse bearbeiten',
  name: 'Name der Klasse',
  names: 'Vornamen, einer je Zeile oder mit Kommas dazwischen',
  save: (count) =>
    count === 0
      ? 'Speichern'
      : plural(count, { one: '# Kind speichern', other: '# Kinder speichern' }),
  tooMany: (most) => `Eine Klasse darf bis zu ${most} Namen haben.`,
  tooLong: (name) => `„${name}“ ist zu lang für einen Namen. Setz jeden in eine eigene Zeile.`,
  nameMissing: 'Gib der Klasse einen Namen.',
  namesMissing: 'Füg die Namen der Kinder ein oder tipp sie.',
  class: 'Klasse',
  none: 'Keine Klasse',
  date: 'Datum',
  withNames: 'Kinder tippen ihren Namen an',
  withNamesNote: 'Dafür stehen die Namen im Link. Wer ihn hat, kann sie lesen.',
  handedIn: (count, all) => `${count} von ${all} abgegeben`,
  missing: (names) => `Noch offen: ${names}`,
  strangers: (names) =>
    `Nicht auf der Klassenliste: ${names}. Wähl den Namen in der Tabelle, um ihn zu korrigieren.`,
  stranger: (name) => `${name} (nicht auf der Liste)`,
  really: 'Wessen Ergebnis ist das?',
  tapName: 'Tipp deinen Namen an',
  notMe: 'Das bin ich nicht',

  year: 'Ergebnisse der Klasse',
  child: 'Kind',
  overall: 'Gesamt',
  caption: 'Gelöste Wörter je Aufgabe. Wähl ein Kind, um seine häufigen Fehler zu sehen.',
  noAssignments: 'Noch keine Aufgaben. Jede, die du dieser Klasse gibst, wird hier eine Spalte.',
  remove: 'Klasse samt Ergebnissen löschen',
  absent: 'kein Ergebnis',
  noMistakes: 'Bisher war jedes Wort richtig.',
  nothingYet: 'Von diesem Kind gibt es noch kein Ergebnis.',
  language: 'Sprache',
  habits: 'Wiederkehrende Fehler',
  slips: {
    wrong: (letter, wanted) => `${letter} statt ${wanted}`,
    missing: (letter) => `${letter} vergessen`,
    extra: (letter) => `${letter} zu viel`,
    capital: () => 'Groß und klein',
  },
  troubles: 'Wörter mit Fehlern',
  practise: (count) => `Ein Link zum Üben: ${words(count)}`,
  practiceName: 'Meine Übungswörter',
};
