import type { practice as english } from '../../en/text/practice.ts';
import { plural, words } from './counts.ts';

export const practice: typeof english = {
  thisWeek: 'Wörter der Woche',
  oneEach: 'Schreib ein Wort pro Zeile.',
  noWords: 'Gib zuerst die Wörter ein oder wähl eine Schulliste.',
  tooMany: (most) =>
    `Pro Woche sind bis zu ${most} Wörter möglich. Längere Listen kannst du unter „Meine Themen“ importieren.`,
  soundAlike:
    'Manche Wörter klingen wie andere. Füg einen Satz hinzu, damit dein Kind weiß, welches Wort gemeint ist.',
  sentenceFor: (word, others) => `Satz mit „${word}“ (klingt wie ${others})`,
  testDay: 'Tag des Tests',
  noTest: 'Kein Test',
  saveList: 'Wörter übernehmen',
  listName: (date) => `Wörter vom ${date}`,
  newList: 'Neue Woche',
  editList: 'Wörter bearbeiten',
  schoolLists: 'Schullisten',
  schoolList: 'Liste',
  usedBefore: 'schon verwendet',
  modelWritten: 'Die Sätze wurden von einem KI-Modell geschrieben.',
  who: 'Wer übt?',
  children: 'Kinder',
  childrenNote: 'Jedes Kind hat eigene Wörter und Ergebnisse.',
  addChild: 'Kind hinzufügen',
  firstChild: 'Name des Kindes, das bisher geübt hat',
  childName: (child) => `Name von Kind ${child}`,
  namesMissing: 'Gib jedem Kind einen anderen Namen.',
  save: 'Speichern',
  known: (known, all) =>
    plural(all, {
      one: `Du kannst ${known} von # Wort`,
      other: `Du kannst ${known} von # Wörtern`,
    }),
  ready: (all) =>
    plural(all, {
      one: 'Geschafft! Du kannst das Wort.',
      other: 'Geschafft! Du kannst alle # Wörter.',
    }),
  doneToday: (date) => `Für heute ist alles geübt. Nächste Übung: ${date}.`,
  unheard:
    'Das Spiel kann gerade nicht vorlesen. Ein Wort ohne Satz zeigt es darum vorher, und es zählt nicht als gelernt. Schalte den Ton ein oder gib jedem Wort einen Satz.',
  eachWord: 'Alle Wörter ansehen',
  readiness: {
    missed: 'Noch üben',
    seen: 'Richtig nach dem Ansehen',
    faded: 'Vor einer Weile gelernt',
    new: 'Nicht geübt',
    known: 'Gelernt',
  },
  marks: { missed: 'falsch', seen: 'richtig nach dem Ansehen', known: 'richtig' },
  seenNote:
    'Das Wort war kurz vorher zu sehen. Deshalb zählt es mit diesem Versuch noch nicht als gelernt.',
  start: (count) => `${words(count)} üben`,
  test: 'Test machen',
  resume: 'Weiter üben',
  resumeTest: 'Test fortsetzen',
  finishFirst: 'Zuerst machst du das angefangene Wort fertig.',
  intro:
    'Bei einer langen Liste siehst du dir jedes neue Wort an, errätst es und schreibst es dann. Wörter, die du richtig schreibst, kommen seltener dran.',
  standings: { due: 'Für heute', new: 'Neu', learning: 'In Arbeit', mastered: 'Gemeistert' },
  left: 'Übrig',
  look: 'Ein neues Wort. Sieh es dir genau an.',

  score: (right, all) => `${right} von ${all}`,
  allRight: 'Alle Wörter richtig. Gut gemacht!',
  workOn: (list) => `Übe noch: ${list}.`,
  others: (count) => plural(count, { one: 'ein weiteres Wort', other: '# weitere Wörter' }),
  close: 'Fertig',
  unnamed: 'Ohne Namen',
  namesakes: (name) =>
    `Zwei Kinder heißen ${name}. Wenn es verschiedene Kinder sind, gib einem von ihnen einen anderen Namen.`,
  sameChild: 'Das ist dasselbe Kind',
  reallyJoin:
    'Die Wörter und Ergebnisse der beiden werden zusammengeführt. Das lässt sich nicht rückgängig machen.',
  join: 'Zusammenführen',
  lookNote: 'Was du in den nächsten 15 Minuten schreibst, zählt dann nicht als gelernt.',
  putRight: 'Du hast alle Fehler verbessert. Gut gemacht!',
  toShow: (list) =>
    `Richtig, aber kurz nach dem Ansehen: ${list}. Ein Wort zählt erst als gelernt, wenn du es morgen wieder richtig schreibst.`,
  fromFile: 'PDF oder andere Datei',
};
