import type { classes as english } from '../../en/text/classes.ts';
import { plural, words } from './counts.ts';

export const classes: typeof english = {
  all: 'Classes',
  create: 'Nouvelle classe',
  edit: 'Modifier la classe',
  name: 'Nom de la classe',
  names: 'Prénoms, un par ligne ou séparés par des virgules',
  save: (count) =>
    count === 0
      ? 'Enregistrer'
      : plural(count, { one: 'Enregistrer # élève', other: 'Enregistrer # élèves' }),
  tooMany: (most) => `Une classe peut compter jusqu’à ${most} élèves.`,
  tooLong: (name) =>
    `«\u00a0${name}\u00a0» est trop long pour un prénom. Mets un seul prénom par ligne.`,
  nameMissing: 'Donne un nom à la classe.',
  namesMissing: 'Colle ou saisis les prénoms des élèves.',
  class: 'Classe',
  none: 'Aucune classe',
  date: 'Date',
  withNames: 'Les élèves choisissent leur prénom',
  withNamesNote:
    'Les prénoms figurent alors dans le lien\u00a0: toute personne qui l’a peut les lire.',
  handedIn: (count, all) => `${plural(count, { one: '# rendu', other: '# rendus' })} sur ${all}`,
  missing: (names) => `Il manque\u00a0: ${names}`,
  strangers: (names) =>
    `Hors de la liste de la classe\u00a0: ${names}. Choisis un prénom dans le tableau pour le corriger.`,
  stranger: (name) => `${name} (hors liste)`,
  really: 'À qui est ce résultat\u00a0?',
  tapName: 'Choisis ton prénom',
  notMe: 'Ce n’est pas moi',

  year: 'Résultats de la classe',
  child: 'Élève',
  overall: 'Total',
  caption: 'Mots trouvés à chaque devoir. Choisis un prénom pour voir les erreurs qui reviennent.',
  noAssignments: 'Pas encore de devoir. Chaque devoir donné à cette classe aura sa colonne ici.',
  remove: 'Supprimer la classe et ses résultats',
  absent: 'aucun résultat',
  noMistakes: 'Tous les mots sont justes jusqu’ici.',
  nothingYet: 'Aucun résultat à ce nom pour l’instant.',
  language: 'Langue',
  habits: 'Erreurs fréquentes',
  slips: {
    wrong: (letter, wanted) => `${letter} au lieu de ${wanted}`,
    missing: (letter) => `${letter} oublié`,
    extra: (letter) => `${letter} en trop`,
    capital: () => 'majuscules',
  },
  troubles: 'Mots manqués',
  practise: (count) => `Un lien pour réviser ${words(count)}`,
  practiceName: 'Mes mots à réviser',
};
