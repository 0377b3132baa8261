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
    office:
      'C’est une présentation, un dessin ou un fichier Apple iWork. Exporte ce fichier en PDF, .docx ou .xlsx, ou copie la liste et colle-la ici.',
    picture:
      'C’est une image, et le jeu ne peut pas y lire de mots. Sur un téléphone, fais un appui long dans la zone de texte et choisis «\u00a0Scanner du texte\u00a0», ou copie les mots avec Google Lens.',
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
    'broken-json':
      'Ce fichier JSON contient une erreur à la ligne {}, ou bien c’est un programme contenant plusieurs listes. Corrige-le, ou exporte-le à nouveau.',
    'broken-theme':
      'Ce fichier de thème est incomplet\u00a0: «\u00a0{}\u00a0» est absent ou incorrect. Corrige le fichier, ou exporte-le à nouveau.',
    unopened:
      'Impossible d’ouvrir le fichier. Si c’est un dossier, choisis un fichier à l’intérieur\u00a0; sinon, recharge la page et réessaie.',
    scanned:
      'Ce PDF est un scan ou une image, sans texte. Scanne les mots dans la zone de texte avec ton téléphone, ou saisis-les.',
    'locked-pdf':
      'Ce PDF est protégé par un mot de passe. Ouvre-le, copie les mots et colle-les ici.',
    'broken-pdf': 'Ce PDF est endommagé ou incomplet. Télécharge-le à nouveau.',
    'too-many-pages':
      'Ce PDF dépasse 300\u00a0pages. Enregistre seulement les pages qui contiennent la liste.',
    'too-deep':
      'Ce fichier a trop de niveaux pour être une liste de mots. Enregistre la liste en CSV.',
    'broken-yaml':
      'Ce fichier YAML contient une erreur à la ligne {}. Corrige cette ligne, et indente avec des espaces, pas des tabulations.',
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
    shortened: 'Phrase ou indice raccourci\u00a0: 300\u00a0caractères maximum',
    aside: 'Fait partie d’une autre liste que celle des mots',
    sentence: 'La phrase du mot au-dessus',
  },
  doubt: {
    close: 'Cette liste peut se lire de deux façons.',
    odd: 'Certaines entrées ne ressemblent pas à des mots.',
    wasteful: 'Une grande partie de cette liste est ignorée.',
    columns: 'Plusieurs colonnes ou listes ont été lues comme des mots.',
    'first-row': 'La première ligne ne ressemble pas aux autres. C’est peut-être un en-tête.',
  },
  omitted: {
    sheets: (names: string): string => `Feuilles ignorées\u00a0: ${names}.`,
    columns: (names: string): string => `Colonnes ignorées\u00a0: ${names}.`,
    lines: (names: string): string => `Lignes ignorées\u00a0: ${names}.`,
    title: 'Éléments ignorés. Touche ceux à inclure\u00a0:',
    column: (name) => `Colonne ${name}`,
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
  accepts:
    'Texte, PDF, Word, Excel, OpenDocument, CSV, Markdown, JSON, YAML, Anki, Quizlet, KVTML ou fichiers de thème, jusqu’à 20\u00a0Mo. Chaque photo devient un mot\u00a0: le nom de son fichier.',
  chooseFile: 'Parcourir',
  preview: 'Continuer',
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
  onPaper:
    'Ta liste est sur papier\u00a0? Sur iPhone, fais un appui long dans la zone de texte et choisis «\u00a0Scanner du texte\u00a0». Sur Android, copie les mots avec Google Lens.',
  showColumns: 'Afficher les colonnes',
  asPhotos: 'Ajouter comme mots en images',
};
