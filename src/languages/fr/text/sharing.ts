import type { sharing as english } from '../../en/text/sharing.ts';
import { plural, words } from './counts.ts';

export const sharing: typeof english = {
  title: (name) => `Partager «\u00a0${name}\u00a0»`,
  link: 'Lien',
  copy: 'Copier le lien',
  copied: 'Copié.',
  notCopied:
    'La copie automatique a échoué. Le texte est sélectionné\u00a0: tu peux le copier toi-même.',
  fullScreen: 'Plein écran',
  code: 'QR code du lien',
  opensAs: (type) =>
    `Toute personne qui a ce lien ou ce QR code peut jouer. Type de partie\u00a0: ${type}.`,
  forResults: 'Pour voir les résultats de tes élèves\u00a0:',
  embed: 'Intégrer à une page web',
  embedCode: 'Code d’intégration',
  copyEmbed: 'Copier le code',
  ownChoice: 'Au choix',
  play: 'Type de partie',
  plays: { guess: 'Deviner', write: 'Écrire', little: 'Pour les petits' },
  withoutPicture: (count) =>
    plural(count, {
      one: '# mot n’a pas d’image\u00a0: les petits pourront seulement l’entendre. Modifie le thème pour ajouter des images.',
      other:
        '# mots n’ont pas d’image\u00a0: les petits pourront seulement les entendre. Modifie le thème pour ajouter des images.',
    }),
  capitals: 'Les majuscules comptent',
  sound: 'Son',
  sounds: { on: 'Activé', off: 'Coupé' },
  withHints: 'Inclure les indices, les phrases et les images',
  private: 'Les mots sont enregistrés dans le lien, pas sur un serveur.',
  leftOut: (count) =>
    plural(count, {
      one: '# ligne pose problème et sera ignorée.',
      other: '# lignes posent problème et seront ignorées.',
    }),
  tooLongForCode: 'C’est trop long pour un QR code. Envoie plutôt le lien, ou divise la liste.',
  codeHolds: (count) =>
    plural(count, {
      one: 'Seul le premier mot tient dans un QR code.',
      other: 'Seuls les # premiers mots tiennent dans un QR code.',
    }),
  tryWithoutHints: 'Partager sans indices',
  tooLongForLink:
    'Cette liste est trop longue pour un lien. Exporte-la en fichier de thème, puis envoie ce fichier.',
  longLink:
    'Certaines messageries coupent les liens aussi longs. Il vaut mieux exporter un fichier de thème.',
  dense: 'Ce QR code est difficile à scanner. Affiche-le en plein écran et approche la caméra.',
  loopback: 'Un lien créé ici ne fonctionne que sur cet appareil.',
  publish: 'Mettre le jeu en ligne gratuitement',
  publishSteps: [
    'Ouvre la page GitHub où tu as téléchargé le jeu et choisis Fork.',
    'Dans ta copie, choisis Settings → Pages → Source → GitHub Actions.',
    'Choisis Actions → Publish → Run workflow. Saisis ci-dessous l’adresse affichée.',
  ],
  address: 'Adresse du jeu',

  updating: 'Recherche de la nouvelle version…',
  badLink: 'Ce lien ne fonctionne pas',
  fault: {
    'cut-short':
      'Le lien a été coupé ou modifié, peut-être par une messagerie. Redemande-le, ou scanne son QR code.',
    damaged: 'Le lien est endommagé. Redemande-le.',
    newer:
      'Le lien a été créé avec une version plus récente du jeu. Mets le jeu à jour, puis rouvre le lien.',
    'too-large':
      'La liste est trop longue (plus de 1\u00a0Mo ou de 100\u00a0000\u00a0mots). Demande-la sous forme de fichier.',
  },
  keep: 'Ajouter',
  keepInFull: 'Ajouter à mes thèmes',
  kept: 'Ajouté',
  differs: 'Tu as déjà ce thème',
  hasNews: 'Ce lien contient des modifications absentes de ta version.',
  yoursIsNewer: 'Ta version est plus récente que ce lien.',
  changes: {
    edited: 'Modifications\u00a0:',
    added: 'Ajouts\u00a0:',
    removed: 'Suppressions\u00a0:',
    details: 'Le nom ou les réglages ont changé.',
  },
  removeExtra: (list) => `Supprimer aussi les mots absents de ce lien\u00a0: ${list}`,
  update: 'Mettre à jour',
  updateMine: 'Mettre à jour ma version',
  updated: (name) => `Thème «\u00a0${name}\u00a0» mis à jour.`,
  keepMine: 'Garder ma version',
  keepBoth: 'Garder les deux',

  data: 'Tes données',
  dataAdvice:
    'Les thèmes, les classes et les scores ne sont conservés que dans ce navigateur\u00a0: pense à faire une sauvegarde.',
  safariAdvice:
    'Safari les efface après sept jours sans visite. Une application sur l’écran d’accueil conserve ses données, mais démarre sans celles de Safari.',
  lastBackup: (when) => `Dernière sauvegarde\u00a0: ${when}`,
  neverBackedUp: 'Pas encore de sauvegarde',
  backUp: 'Tout sauvegarder',
  restore: 'Restaurer',
  restoring: 'Restauration…',
  restored: 'La sauvegarde a été restaurée. Tout ce que tu avais déjà est conservé.',
  broughtBack: (list) => `Éléments ajoutés ou récupérés\u00a0: ${list}.`,
  counted: {
    themes: (count) => plural(count, { one: '# thème', other: '# thèmes' }),
    words,
    classes: (count) => plural(count, { one: '# classe', other: '# classes' }),
    children: (count) => plural(count, { one: '# élève', other: '# élèves' }),
    assignments: (count) => plural(count, { one: '# devoir', other: '# devoirs' }),
    results: (count) => plural(count, { one: '# résultat', other: '# résultats' }),
  },
  unwritten:
    'Certains réglages, scores ou parties en cours n’ont pas pu être restaurés. Libère de l’espace et recommence.',
  partly: (count) =>
    `Éléments ignorés, car endommagés ou d’une version plus récente\u00a0: ${count}.`,
  backupFault: {
    'not-a-backup':
      'Ce fichier n’est pas une sauvegarde du jeu. Pour une liste de mots, utilise «\u00a0Importer une liste\u00a0». Rien n’a été modifié.',
    damaged: 'Cette sauvegarde est endommagée ou incomplète. Rien n’a été modifié.',
    newer:
      'Cette sauvegarde vient d’une version plus récente. Mets d’abord le jeu à jour. Rien n’a été modifié.',
    'too-large':
      'Cette sauvegarde dépasse les 500\u00a0Mo que le jeu peut restaurer. Rien n’a été modifié.',
    full: 'Il n’y a pas assez de place pour restaurer cette sauvegarde. Libère de l’espace et réessaie. Rien n’a été modifié.',
    unavailable:
      'Le stockage du navigateur ne fonctionne pas. Réessaie dans un instant. Rien n’a été modifié.',
  },
  noBackup: {
    unavailable:
      'Sauvegarde impossible\u00a0: tes données n’ont pas pu être lues. Réessaie dans un instant.',
    'too-large':
      'Sauvegarde impossible\u00a0: elle dépasserait les 500\u00a0Mo que le jeu peut restaurer. Exporte d’abord tes thèmes les plus longs, puis supprime-les ici.',
  },
};
