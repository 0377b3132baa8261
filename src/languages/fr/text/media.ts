import type { media as english } from '../../en/text/media.ts';
import { plural } from './counts.ts';

export const media: typeof english = {
  camera: 'Appareil photo',
  choosePhoto: 'Choisir une photo',
  paste: 'Coller',
  shoot: 'Prendre la photo',
  hasPhoto: 'une photo',
  addedPhotos: (count) => plural(count, { one: '# photo ajoutée.', other: '# photos ajoutées.' }),
  photoGone: (word) => `L’ancienne photo de «\u00a0${word}\u00a0» a été supprimée.`,
  photoFault: {
    'too-large': 'Cette photo dépasse 50\u00a0Mo. Choisis-en une plus petite.',
    'too-many-pixels': 'Cette photo dépasse 110\u00a0mégapixels. Choisis-en une plus petite.',
    unreadable:
      'Ce navigateur ne peut pas ouvrir cette image. Enregistre-la en JPEG ou en PNG, puis réessaie.',
  },
  noCamera:
    'L’appareil photo n’est pas disponible. Autorise ce site à l’utiliser, ou choisis une photo.',
  nothingCopied:
    'Il n’y a pas d’image à coller. Copie d’abord une image, et autorise ce site à la coller.',
  recordWords: 'Enregistrer ta voix',
  howToRecord:
    'Touche un micro et dis le mot. Tu peux ajouter une phrase. L’enregistrement s’arrête quand tu fais une pause, ou après 10\u00a0secondes.',
  record: (word) => `Enregistrer «\u00a0${word}\u00a0»`,
  speakNow: 'Parle\u00a0!',
  stop: 'Arrêter l’enregistrement',
  play: (word) => `Écouter l’enregistrement de «\u00a0${word}\u00a0»`,
  remove: (word) => `Supprimer l’enregistrement de «\u00a0${word}\u00a0»`,
  recordingGone: (word) => `L’ancien enregistrement de «\u00a0${word}\u00a0» a été supprimé.`,
  recordAgain: 'Ce mot a un enregistrement. Enregistre-le de nouveau s’il se prononce autrement.',
  noMicrophone:
    'Le micro n’est pas disponible. Vérifie qu’il y en a un, et autorise ce site à l’utiliser.',
  nothingHeard:
    'Le micro n’a capté aucun son, donc rien n’a été enregistré. Rapproche-toi et réessaie.',
  notSaved:
    'Impossible de sauvegarder, car le stockage du navigateur est plein ou ne fonctionne pas. Réessaie dans un instant.',
  saving: 'Sauvegarde des photos et des enregistrements…',
  noRoom:
    'Impossible de sauvegarder les photos et les enregistrements\u00a0: rien n’a été importé. Libère de l’espace et réessaie.',
  unread:
    'Impossible de charger les photos et les enregistrements\u00a0: aucun fichier n’a été créé. Réessaie dans un instant.',
  tooLarge:
    'Avec les photos et les enregistrements, le fichier dépasserait 20\u00a0Mo. Répartis les mots dans des thèmes plus petits.',
  notInLinks:
    'Les photos et les enregistrements ne tiennent pas dans un lien ou un QR code. Pour les partager, distribue le jeu sous forme de fichier.',
  asZip:
    'Ce thème contient des photos ou des enregistrements. Il est donc sauvegardé dans un fichier ZIP.',
  notInList: 'Ce format ne contient ni les photos ni les enregistrements.',
  listen: 'Écouter',
  redo: 'Réenregistrer',
};
