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
    'Le jeu ne peut pas parler pour l’instant. Il montre d’abord les mots sans phrase, qui ne comptent donc pas comme appris. Active le son ou ajoute une phrase à chaque mot.',
  eachWord: 'Voir chaque mot',
  readiness: {
    missed: 'À travailler',
    seen: 'Juste, mais vu avant',
    faded: 'Appris il y a un moment',
    new: 'Pas essayé',
    known: 'Appris',
  },
  marks: { missed: 'faux', seen: 'juste, mais vu avant', known: 'juste' },
  seenNote:
    'Le mot était affiché juste avant. Cet essai ne suffit donc pas pour le compter comme appris.',
  start: (count) => `Réviser ${words(count)}`,
  test: 'Faire la dictée',
  resume: 'Reprendre',
  resumeTest: 'Reprendre la dictée',
  finishFirst: 'Tu finiras d’abord le mot en cours.',
  intro:
    'Dans une longue liste, tu observes chaque nouveau mot, tu le devines, puis tu l’écris. Les mots bien écrits reviennent moins souvent.',
  standings: { due: 'À revoir', new: 'Nouveaux', learning: 'En cours', mastered: 'Acquis' },
  left: 'Restants',
  look: 'Un nouveau mot. Observe-le bien.',

  score: (right, all) => `${right} sur ${all}`,
  allRight: 'Tous les mots sont justes. Bravo\u00a0!',
  workOn: (list) => `À travailler\u00a0: ${list}.`,
  others: (count) => plural(count, { one: 'un autre mot', other: '# autres mots' }),
  close: 'Terminer',
  unnamed: 'Sans prénom',
  namesakes: (name) =>
    `Deux enfants s’appellent ${name}. Si ce sont deux enfants différents, change l’un des prénoms.`,
  sameChild: 'C’est le même enfant',
  reallyJoin:
    'Leurs mots et leurs résultats seront réunis sous un seul prénom. Tu ne pourras pas annuler.',
  join: 'Réunir',
  lookNote: 'Les mots écrits dans les 15\u00a0prochaines minutes ne compteront pas comme appris.',
  putRight: 'Tu as corrigé toutes tes erreurs. Bravo\u00a0!',
  toShow: (list) =>
    `Juste, mais vu peu avant\u00a0: ${list}. Pour qu’un mot compte comme appris, écris-le de nouveau sans erreur demain.`,
  fromFile: 'PDF ou autre fichier',
};
