import type { importing as english } from '../../en/text/importing.ts';
import { plural, words } from './counts.ts';

export const importing: typeof english = {
  obstacle: {
    empty: 'La lista está vacía. Elige un archivo con una palabra por línea o pega la lista.',
    'too-large':
      'El archivo ocupa más de 20 MB. Divide la lista o guárdala como CSV, sin imágenes.',
    'long-markup':
      'Este archivo Markdown o YAML ocupa más de 4 MB o tiene demasiados niveles. Divídelo o guarda la lista como CSV.',
    'too-many-words': 'La lista tiene más de 100.000 palabras. Divídela en otras más cortas.',
    'too-many-cells':
      'La tabla tiene más de 5 millones de celdas o más de 256 columnas con datos. Copia la lista en un archivo nuevo.',
    'too-many-themes': 'Saldrían más de 500 temas. Importa menos cada vez o júntalos en uno solo.',
    'unpacks-too-large':
      'Descomprimido, este archivo ocupa más de 60 MB. Copia la lista en uno nuevo o guárdala como CSV.',
    word: 'Es un documento de Word en un formato antiguo (.doc, .rtf). Guárdalo como .docx o copia la lista y pégala aquí.',
    xls: 'El juego no puede leer este tipo de archivo de Excel (.xls, .xlsb). En Excel, elige «Guardar como» y luego .xlsx o CSV.',
    locked:
      'Este archivo de Office tiene contraseña. Guarda una copia sin ella o copia la lista y pégala aquí.',
    apkg: 'Es un paquete de Anki (.apkg). En Anki, ve a Archivo, Exportar, elige las notas en texto plano (.txt) e importa ese archivo.',
    // TRANSLATE
    office:
      'This is a presentation, a drawing or an Apple iWork file. Export it as PDF, .docx or .xlsx, or copy the list and paste it here.',
    // TRANSLATE
    picture:
      'This is a picture, and the game cannot read words from it. On a phone, tap and hold the box and choose “Scan Text”, or copy the words with Google Lens.',
    zip: 'Es un archivo comprimido, como un ZIP. Descomprímelo e importa la lista que contiene.',
    binary:
      'Este archivo no contiene texto legible y puede estar dañado. Vuelve a guardar la lista como CSV, .xlsx o texto plano.',
    markup:
      'Es una página web o un XML que no es KVTML. Abre el archivo, copia la lista y pégala aquí.',
    backup: 'Es una copia de seguridad de todo el juego. Ábrela con «Restaurar», en «Tus datos».',
    newer:
      'Este archivo de tema es de una versión más reciente. Actualiza el juego y vuelve a intentarlo.',
    'broken-archive':
      'Este archivo de Office o ZIP está dañado o incompleto. Descárgalo otra vez, o ábrelo y guárdalo de nuevo.',
    'broken-xml': 'Este archivo KVTML está dañado en la línea {}. Corrígela o vuelve a exportarlo.',
    // TRANSLATE
    'broken-json':
      'This JSON file has an error at line {}, or is a program with more than one list. Fix it, or export it again.',
    'broken-theme':
      'Este archivo de tema está incompleto: «{}» falta o está mal. Corrígelo o vuelve a exportarlo.',
    unopened:
      'No se ha podido abrir el archivo. Si es una carpeta, elige uno de sus archivos; si no, recarga y vuelve a intentarlo.',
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
    'no-letters': 'Nada que adivinar: no tiene letras',
    'too-long': 'Palabra demasiado larga: máximo 80 caracteres',
    'hint-too-long': 'Pista o frase demasiado larga: máximo 300 caracteres',
    'too-many-keys': 'Necesita más teclas de las que caben en pantalla (50)',
    repeat: 'Esta palabra ya está en la lista',
    merged: 'Palabra repetida: se han unido las dos pistas',
    'no-picture': 'Imagen omitida: debe ser un solo emoji',
    'no-media':
      'Foto o grabación omitida: el archivo falta, es demasiado grande o no es JPEG, PNG, WAV, MP3 ni M4A',
    odd: 'No se parece a las demás palabras',
    skipped: 'La has omitido tú',
    title: 'Un título',
    header: 'Encabezados de columna',
    comment: 'Un comentario',
    'no-word': 'La columna de la palabra está vacía',
    loose: 'Esta línea puede ser parte de la pista anterior',
    garbled: 'Tiene caracteres ilegibles',
    // TRANSLATE
    shortened: 'Shortened: a hint or sentence can have up to 300 characters',
    // TRANSLATE
    aside: 'Part of another list than the words',
  },
  doubt: {
    close: 'Esta lista se puede leer de dos maneras.',
    odd: 'Algunas entradas no parecen palabras.',
    wasteful: 'Se omite gran parte de esta lista.',
    // TRANSLATE
    columns: 'Several columns or lists were all taken as words.',
    // TRANSLATE
    'first-row': 'The first row is unlike the others, and may be a heading.',
  },
  omitted: {
    sheets: (names: string): string => `Hojas omitidas: ${names}.`,
    columns: (names: string): string => `Columnas omitidas: ${names}.`,
    lines: (names: string): string => `Líneas omitidas: ${names}.`,
    // TRANSLATE
    title: 'Left out. Tap to take it in:',
    // TRANSLATE
    column: (name: string): string => `Column ${name}`,
  },
  alternating: 'Una de cada dos líneas es una pista',
  allWords: 'Todas las columnas son palabras',
  clear: 'Vaciar',
  whichReading: '¿Cuál es la correcta?',
  languageDoubt: 'El idioma se ha detectado automáticamente. ¿Es correcto?',
  encodingGuessed: (encoding) =>
    `Revisa que las tildes y las eñes se vean bien. La codificación del archivo se ha detectado automáticamente (${encoding}).`,
  line: (line) => `Línea ${line}`,
  was: (text) => `antes: ${text}`,
  becomes: (text) => `Queda así: ${text}`,
  taken: words,
  themes: (count) => plural(count, { one: '# tema', other: '# temas' }),
  noWords: 'No se ha encontrado ninguna palabra.',

  title: 'Importar lista',
  pasteLabel: 'Pega tu lista o un enlace que te hayan enviado',
  example: 'perro - ladra y mueve la cola\ngato - ronronea\nconejo',
  // TRANSLATE
  accepts:
    'Text, PDF, Word, Excel, OpenDocument, CSV, Markdown, JSON, YAML, Anki, Quizlet, KVTML or theme files, up to 20 MB. Photos become words, named after their files.',
  chooseFile: 'Elegir archivos',
  // TRANSLATE
  preview: 'Continue',
  openLink: 'Abrir enlace',
  stage: { reading: 'Leyendo el archivo…', checking: 'Revisando las palabras…' },
  cancel: 'Cancelar',
  back: 'Atrás',
  sheet: 'Hoja o archivo',
  takeSheet: 'Importar estas palabras',
  sheetLeftOut: (name) => `${name} (se omite)`,
  sheetDoubtful: (name) => `${name} (por revisar)`,
  split: (names) => `Crear una carpeta con temas separados: ${names}`,
  folderName: 'Nombre de la carpeta',
  encoding: 'Codificación',
  moreOptions: 'Más opciones',
  cellSeparator: 'Entre palabra y pista',
  rowSeparator: 'Entre palabras',
  separators: {
    none: 'Nada',
    tab: 'Tabulador',
    gap: 'Varios tabuladores o espacios',
    semicolon: 'Punto y coma',
    comma: 'Coma',
    pair: 'Guion, dos puntos o =',
    line: 'Nueva línea',
    other: 'Otro…',
  },
  otherSeparator: (label) => `${label} (escríbelo aquí)`,
  grid: 'La lista, fila a fila',
  column: (name) => `Columna ${name}`,
  roles: {
    word: 'Palabra',
    hint: 'Pista',
    picture: 'Imagen',
    sentence: 'Frase',
    group: 'Grupo',
    unused: 'Omitir',
  },
  take: 'Incluir',
  takeLine: (line) => `Incluir la línea ${line}`,
  clean: 'Quitar formato, numeración, paréntesis y terminaciones de plural',
  firstAlternative: 'Si una línea tiene varias palabras, usar solo la primera',

  more: (count) => `Mostrar más (${plural(count, { one: 'queda #', other: 'quedan #' })})`,
  add: (words) => `Importar ${words}`,
  exists: (name) => `Ya tienes un tema «${name}». Al importar se añadirá otro con el mismo nombre.`,
  someExist: (names) => `Ya tienes ${names}. Al importar se añadirán más temas con esos nombres.`,
  replace: 'Reemplazarlo',
  replaceThem: 'Reemplazarlos',
  // TRANSLATE
  onPaper:
    'On paper? On an iPhone, tap and hold the box and choose “Scan Text”. On Android, copy the words with Google Lens.',
  // TRANSLATE
  showColumns: 'Show the columns',
  // TRANSLATE
  asPhotos: 'Add as picture words',
};
