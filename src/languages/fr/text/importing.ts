import type { importing as english } from '../../en/text/importing.ts';
import { number, plural, words } from './counts.ts';

export const importing: typeof english = {
  obstacle: {
    empty: 'La liste est vide. Choisis un fichier avec un mot par ligne, ou colle la liste.',
    'too-large':
      'Le fichier dépasse 20\u00a0Mo. Divise la liste, ou enregistre-la en CSV, sans les images.',
    'long-markup':
      'Ce fichier Markdown ou YAML dépasse 4\u00a0Mo ou a trop de niveaux. Divise-le ou enregistre la liste en CSV.',
    'too-many-words': 'La liste dépasse 100\u00a0000\u00a0mots. Divise-la en listes plus courtes.',
    'too-many-cells':
      'Le tableau dépasse 5\u00a0millions de cellules ou 256\u00a0colonnes remplies. Copie la liste dans un nouveau fichier.',
    'too-many-themes':
      'Cela ferait plus de 500\u00a0thèmes. Importes-en moins à la fois, ou réunis-les en un seul.',
    'unpacks-too-large':
      'Une fois décompressé, ce fichier dépasse 60\u00a0Mo. Copie la liste dans un nouveau fichier, ou enregistre-la en CSV.',
    word: 'C’est un document Word d’un ancien format (.doc, .rtf). Enregistre-le en .docx, ou copie la liste et colle-la ici.',
    xls: 'Le jeu ne peut pas lire ce type de fichier Excel (.xls, .xlsb). Dans Excel, choisis «\u00a0Enregistrer sous\u00a0», puis .xlsx ou CSV.',
    locked:
      'Ce fichier Office est protégé par un mot de passe. Enregistre une copie non protégée, ou copie la liste et colle-la ici.',
    apkg: 'C’est un paquet Anki (.apkg). Dans Anki, choisis Fichier, Exporter, puis les notes en texte (.txt), et importe ce fichier.',
    // TRANSLATE
    office:
      'This is a presentation, a drawing or an Apple iWork file. Export it as PDF, .docx or .xlsx, or copy the list and paste it here.',
    // TRANSLATE
    picture:
      'This is a picture, and the game cannot read words from it. On a phone, tap and hold the box and choose “Scan Text”, or copy the words with Google Lens.',
    zip: 'C’est un fichier ZIP ou une autre archive. Décompresse ce fichier et importe la liste qu’il contient.',
    binary:
      'Ce fichier ne contient aucun texte lisible\u00a0; il est peut-être endommagé. Réenregistre la liste en CSV, .xlsx ou texte brut.',
    markup:
      'C’est une page web ou un fichier XML autre que KVTML. Ouvre ce fichier, copie la liste et colle-la ici.',
    backup:
      'C’est une sauvegarde de tout le jeu. Ouvre-la avec «\u00a0Restaurer\u00a0», dans «\u00a0Tes données\u00a0».',
    newer: 'Ce fichier de thème vient d’une version plus récente. Mets le jeu à jour et réessaie.',
    'broken-archive':
      'Ce fichier Office ou ZIP est endommagé ou incomplet. Télécharge-le à nouveau, ou ouvre-le et réenregistre-le.',
    'broken-xml':
      'Ce fichier KVTML est endommagé à la ligne {}. Corrige cette ligne, ou exporte le fichier à nouveau.',
    // TRANSLATE
    'broken-json':
      'This JSON file has an error at line {}, or is a program with more than one list. Fix it, or export it again.',
    'broken-theme':
      'Ce fichier de thème est incomplet\u00a0: «\u00a0{}\u00a0» est absent ou incorrect. Corrige le fichier, ou exporte-le à nouveau.',
    unopened:
      'Impossible d’ouvrir le fichier. Si c’est un dossier, choisis un fichier à l’intérieur\u00a0; sinon, recharge la page et réessaie.',
    // TRANSLATE
    scanned:
      'This PDF is a scan or a picture, with no text in it. Scan the words into the box with your phone’s camera, or type them.',
    // TRANSLATE
    'locked-pdf':
      'This PDF is locked with a password. Open it, copy the words and paste them here.',
    // TRANSLATE
    'broken-pdf': 'This PDF is damaged or incomplete. Download it again.',
    // TRANSLATE
    'too-many-pages': 'This PDF has more than 300 pages. Save only the pages with the list.',
    // TRANSLATE
    'too-deep': 'This file is nested too deeply to be a word list. Save the list as CSV.',
    // TRANSLATE
    'broken-yaml':
      'This YAML file has an error at line {}. Fix that line, and indent with spaces, not tabs.',
  },
  remark: {
    'no-letters': 'Rien à deviner\u00a0: aucune lettre',
    'too-long': 'Mot trop long\u00a0: 80\u00a0caractères maximum',
    'hint-too-long': 'Phrase ou indice trop long\u00a0: 300\u00a0caractères maximum',
    'too-many-keys': 'Demande trop de touches pour l’écran (50 maximum)',
    repeat: 'Ce mot est déjà dans la liste',
    merged: 'Mot en double\u00a0: les deux indices ont été réunis',
    'no-picture': 'Image ignorée\u00a0: il faut un seul émoji',
    'no-media':
      'Photo ou enregistrement ignoré\u00a0: le fichier est absent, trop gros ou n’est pas au format JPEG, PNG, WAV, MP3 ou M4A',
    odd: 'Ne ressemble pas aux autres mots',
    skipped: 'Ligne décochée',
    title: 'Un titre',
    header: 'En-têtes de colonnes',
    comment: 'Un commentaire',
    'no-word': 'Rien dans la colonne des mots',
    loose: 'Cette ligne est peut-être la suite de l’indice précédent',
    garbled: 'Contient des caractères illisibles',
    // TRANSLATE
    shortened: 'Shortened: a hint or sentence can have up to 300 characters',
    // TRANSLATE
    aside: 'Part of another list than the words',
  },
  doubt: {
    close: 'Cette liste peut se lire de deux façons.',
    odd: 'Certaines entrées ne ressemblent pas à des mots.',
    wasteful: 'Une grande partie de cette liste est ignorée.',
    // TRANSLATE
    columns: 'Several columns or lists were all taken as words.',
    // TRANSLATE
    'first-row': 'The first row is unlike the others, and may be a heading.',
  },
  omitted: {
    sheets: (names: string): string => `Feuilles ignorées\u00a0: ${names}.`,
    columns: (names: string): string => `Colonnes ignorées\u00a0: ${names}.`,
    lines: (names: string): string => `Lignes ignorées\u00a0: ${names}.`,
    // TRANSLATE
    title: 'Left out. Tap to take it in:',
    // TRANSLATE
    column: (name: string): string => `Column ${name}`,
  },
  alternating: 'Une ligne sur deux est un indice',
  allWords: 'Toutes les colonnes sont des mots',
  clear: 'Vider',
  whichReading: 'Laquelle est la bonne\u00a0?',
  languageDoubt: 'La langue a été détectée automatiquement. Est-ce la bonne\u00a0?',
  encodingGuessed: (encoding) =>
    `Vérifie que les accents s’affichent bien. L’encodage du fichier a été détecté automatiquement (${encoding}).`,
  line: (line) => `Ligne ${line}`,
  was: (text) => `avant\u00a0: ${text}`,
  becomes: (text) => `Devient\u00a0: ${text}`,
  taken: words,
  themes: (count) => plural(count, { one: '# thème', other: '# thèmes' }),
  noWords: 'Aucun mot n’a été trouvé.',

  title: 'Importer une liste',
  pasteLabel: 'Colle ta liste, ou un lien qu’on t’a envoyé',
  example: 'chien - aboie et remue la queue\nchat - ronronne\nlapin',
  // TRANSLATE
  accepts:
    'Text, PDF, Word, Excel, OpenDocument, CSV, Markdown, JSON, YAML, Anki, Quizlet, KVTML or theme files, up to 20 MB. Photos become words, named after their files.',
  chooseFile: 'Parcourir',
  // TRANSLATE
  preview: 'Continue',
  openLink: 'Ouvrir le lien',
  stage: { reading: 'Lecture du fichier…', checking: 'Vérification des mots…' },
  cancel: 'Annuler',
  back: 'Retour',
  sheet: 'Feuille ou fichier',
  takeSheet: 'Importer ces mots',
  sheetLeftOut: (name) => `${name} (à ignorer)`,
  sheetDoubtful: (name) => `${name} (à vérifier)`,
  split: (names) => `Créer un dossier avec un thème par groupe\u00a0: ${names}`,
  folderName: 'Nom du dossier',
  encoding: 'Encodage',
  moreOptions: 'Plus d’options',
  cellSeparator: 'Entre mot et indice',
  rowSeparator: 'Entre les mots',
  separators: {
    none: 'Rien',
    tab: 'Tabulation',
    gap: 'Plusieurs tabulations ou espaces',
    semicolon: 'Point-virgule',
    comma: 'Virgule',
    pair: 'Tiret, deux-points ou =',
    line: 'Saut de ligne',
    other: 'Autre…',
  },
  otherSeparator: (label) => `${label} (à saisir ici)`,
  grid: 'La liste, ligne par ligne',
  column: (name) => `Colonne ${name}`,
  roles: {
    word: 'Mot',
    hint: 'Indice',
    picture: 'Image',
    sentence: 'Phrase',
    group: 'Groupe',
    unused: 'Ignorer',
  },
  take: 'Inclure',
  takeLine: (line) => `Inclure la ligne ${line}`,
  clean: 'Retirer la mise en forme, les numéros, les parenthèses et les marques du pluriel',
  firstAlternative: 'Si une ligne contient plusieurs mots, ne garder que le premier',

  more: (count) => `Voir plus (encore ${number(count)})`,
  add: (words) => `Importer ${words}`,
  exists: (name) =>
    `Tu as déjà un thème «\u00a0${name}\u00a0». L’importation en ajoutera un autre du même nom.`,
  someExist: (names) =>
    `Tu as déjà ${names}. L’importation ajoutera d’autres thèmes portant ces noms.`,
  replace: 'Le remplacer',
  replaceThem: 'Les remplacer',
  // TRANSLATE
  onPaper:
    'On paper? On an iPhone, tap and hold the box and choose “Scan Text”. On Android, copy the words with Google Lens.',
  // TRANSLATE
  showColumns: 'Show the columns',
  // TRANSLATE
  asPhotos: 'Add as picture words',
};
