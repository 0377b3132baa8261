import type { practice as english } from '../../en/text/practice.ts';
import { plural, words } from './counts.ts';

export const practice: typeof english = {
  thisWeek: 'Mots de la semaine',
  oneEach: 'Écris un mot par ligne.',
  noWords: 'Écris d’abord les mots ou choisis une liste scolaire.',
  tooMany: (most) =>
    `Une semaine peut contenir jusqu’à ${most} mots. Importe les listes plus longues dans «\u00a0Mes thèmes\u00a0».`,
  soundAlike:
    'Certains mots se prononcent comme d’autres. Ajoute une phrase pour que ton enfant sache quel mot écrire.',
  sentenceFor: (word, others) => `Phrase avec «\u00a0${word}\u00a0» (se prononce comme ${others})`,
  testDay: 'Jour de la dictée',
  noTest: 'Pas de dictée',
  saveList: 'Utiliser ces mots',
  listName: (date) => `Mots du ${date}`,
  newList: 'Nouvelle semaine',
  editList: 'Modifier les mots',
  schoolLists: 'Listes scolaires',
  schoolList: 'Liste',
  usedBefore: 'déjà utilisée',
  modelWritten: 'Les phrases ont été écrites par un modèle d’IA.',
  who: 'Qui révise\u00a0?',
  children: 'Enfants',
  childrenNote: 'Chaque enfant a ses propres mots et résultats.',
  addChild: 'Ajouter un enfant',
  firstChild: 'Prénom de l’enfant qui a révisé jusqu’ici',
  childName: (child) => `Prénom de l’enfant ${child}`,
  namesMissing: 'Donne un prénom différent à chaque enfant.',
  save: 'Enregistrer',
  known: (known, all) => `Tu sais écrire ${words(known)} sur ${all}`,
  ready: (all) =>
    plural(all, {
      one: 'Ça y est\u00a0! Tu sais écrire le mot.',
      other: 'Ça y est\u00a0! Tu sais écrire les # mots.',
    }),
  doneToday: (date) => `Plus rien à réviser aujourd’hui. Prochaine révision\u00a0: ${date}.`,
  unheard:
    'Le jeu ne peut pas dire ces mots. Il les montre donc d’abord, et aucun ne compte comme appris. Active le son ou ajoute des phrases aux mots.',
  eachWord: 'Voir chaque mot',
  // TRANSLATE
  readiness: {
    missed: 'Needs work',
    seen: 'Right after a look',
    faded: 'Known a while ago',
    new: 'Not tried yet',
    known: 'Known',
  },
  marks: { missed: 'incorrect', seen: 'correct après avoir vu le mot', known: 'correct' },
  seenNote:
    'Le mot était affiché juste avant. Cet essai ne suffit donc pas pour le compter comme appris.',
  start: (count) => `Réviser ${words(count)}`,
  test: 'Faire la dictée',
  resume: 'Reprendre',
  resumeTest: 'Reprendre le test',
  finishFirst: 'Tu finiras d’abord le mot en cours.',
  intro:
    'Dans une longue liste, tu observes chaque nouveau mot, tu le devines, puis tu l’écris. Les mots bien écrits reviennent moins souvent.',
  standings: { due: 'À revoir', new: 'Nouveaux', learning: 'En cours', mastered: 'Acquis' },
  left: 'Restants',
  look: 'Un nouveau mot. Observe-le bien.',

  score: (right, all) => `${right} sur ${all}`,
  allRight: 'Tous les mots sont justes. Bravo\u00a0!',
  workOn: (list) => `À revoir\u00a0: ${list}.`,
  others: (count) => plural(count, { one: 'un autre mot', other: '# autres mots' }),
  close: 'Terminer',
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
