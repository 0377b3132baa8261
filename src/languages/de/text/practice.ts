import type { practice as english } from '../../en/text/practice.ts';
import { plural, words } from './counts.ts';

export const practice: typeof english = {
  thisWeek: 'Wörter der Woche',
  oneEach: 'Schreib ein Wort pro Zeile.',
  noWords: 'Gib zuerst die Wörter ein oder wähle eine Schulliste.',
  tooMany: (most) =>
    `Pro Woche sind bis zu ${most} Wörter möglich. Längere Listen kannst du unter „Meine Themen“ importieren.`,
  soundAlike:
    'Manche Wörter klingen wie andere. Füge einen Satz hinzu, damit dein Kind weiß, welches Wort gemeint ist.',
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
    'Das Spiel kann diese Wörter nicht vorlesen. Darum zeigt es jedes vorher, und keines zählt als gelernt. Schalte den Ton ein oder ergänze Sätze zu den Wörtern.',
  eachWord: 'Alle Wörter ansehen',
  // TRANSLATE
  readiness: {
    missed: 'Needs work',
    seen: 'Right after a look',
    faded: 'Known a while ago',
    new: 'Not tried yet',
    known: 'Known',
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
  // TRANSLATE
  unnamed: 'No name',
  // TRANSLATE
  namesakes: (name: string): string =>
    `Two children are called ${name}. If they are different children, give one another name.`,
  // TRANSLATE
  sameChild: 'They are the same child',
  // TRANSLATE
  reallyJoin: 'Their words and results become one child’s. This cannot be undone.',
  // TRANSLATE
  join: 'Make them one',
  // TRANSLATE
  lookNote: 'Answers in the next 15 minutes will not count as known.',
  // TRANSLATE
  putRight: 'You put every mistake right. Well done!',
  // TRANSLATE
  toShow: (list: string): string =>
    `Right, but just after a look: ${list}. To count as known, each word has to be right again tomorrow.`,
  // TRANSLATE
  fromFile: 'PDF or other file',
};
