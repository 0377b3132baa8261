import type { classes as english } from '../../en/text/classes.ts';
import { plural, words } from './counts.ts';

export const classes: typeof english = {
  all: 'Classes',
  create: 'Nouvelle classe',
  edit: 'Modifier la classe',
  name: 'Nom de la classe',
  renameClass: 'Renommer la classe',
  names: 'Un prénom par ligne. Tu peux coller la liste depuis un tableur.',
  across: 'Plusieurs élèves par ligne',
  roles: { name: 'Nom', unused: 'Ignorer' },
  header: 'En-têtes de colonnes',
  alreadyListed: 'Déjà dans cette classe',
  addChildren: 'Ajouter des élèves',
  add: (count) =>
    count === 0 ? 'Ajouter' : plural(count, { one: 'Ajouter # élève', other: 'Ajouter # élèves' }),
  addedChildren: (count) =>
    plural(count, { one: 'Tu as ajouté # élève.', other: 'Tu as ajouté # élèves.' }),
  renameChild: (name) => `Renommer ${name}`,
  renamed: (before, after) => `Tu as renommé ${before} en ${after}.`,
  nameTaken: 'Ce prénom existe déjà dans cette classe. Ajoute une initiale.',
  keepsResults: (count) =>
    plural(count, {
      one: 'L’élève a # résultat et le conserve sous son nouveau nom.',
      other: 'L’élève a # résultats et les conserve sous son nouveau nom.',
    }),
  otherInstead: 'C’est quelqu’un d’autre',
  replacedChild: (before, after) => `Tu as retiré ${before} et ajouté ${after}.`,
  removeChild: (name) => `Retirer ${name}`,
  removedChild: (name) => `Tu as retiré ${name} de la classe.`,
  notDeleted:
    'Rien n’a été supprimé, car le stockage du navigateur ne fonctionne pas. Réessaie dans un instant.',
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
    `Résultats non attribués\u00a0: ${names}. Choisis un prénom dans le tableau pour indiquer à qui est le résultat.`,
  stranger: (name) => `${name} (à attribuer)`,
  unmatched: (count) =>
    plural(count, { one: '# prénom à vérifier', other: '# prénoms à vérifier' }),
  typedNames: 'Ces élèves ont saisi leur prénom. S’agit-il bien des élèves de ta liste\u00a0?',
  confirmNames: (count) =>
    plural(count, { one: 'Confirmer # résultat', other: 'Confirmer # résultats' }),
  matched: (count) =>
    plural(count, { one: '# résultat confirmé.', other: '# résultats confirmés.' }),
  otherChild: 'Est-ce le résultat de quelqu’un d’autre\u00a0?',
  givenTo: (name) => `Le résultat compte maintenant pour ${name}.`,
  notTheirs: (name) => `Ne pas le compter pour ${name}`,
  takenFrom: (name) => `Le résultat ne compte plus pour ${name}.`,
  really: 'À qui est ce résultat\u00a0?',
  tapName: 'Choisis ton prénom',
  reallyYours: 'C’est bien toi qui as fait ce devoir\u00a0?',
  yesMine: 'Oui, c’est moi',
  notMe: 'Ce n’est pas moi',

  year: 'Résultats par élève',
  child: 'Élève',
  overall: 'Total',
  caption:
    'Mots trouvés à chaque devoir. Choisis un prénom pour voir ses erreurs les plus fréquentes.',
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
    swapped: () => 'deux lettres inversées',
    double: () => 'lettre simple au lieu d’une lettre double',
  },
  troubles: 'Mots manqués',
  practise: (count) => `Un lien pour réviser ${words(count)}`,
  practiceName: 'Mes mots à réviser',
  left: (name) => `${name} (a quitté la classe)`,
  leavers: 'Élèves ayant quitté la classe',
  bringBack: 'Remettre dans la classe',
  keepResults: (count) =>
    plural(count, {
      one: 'Retirer de la classe et garder # résultat',
      other: 'Retirer de la classe et garder # résultats',
    }),
  deleteChild: (name) => `Supprimer ${name} et tous ses résultats`,
  deletedChild: (name) => `Tu as supprimé ${name} et tous ses résultats.`,
};
