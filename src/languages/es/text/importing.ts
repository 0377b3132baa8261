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
    office:
      'Es una presentación, un dibujo o un archivo de Apple iWork. Expórtalo como PDF, .docx o .xlsx, o copia la lista y pégala aquí.',
    picture:
      'Es una imagen y el juego no puede leer sus palabras. En un teléfono, mantén pulsado el cuadro de texto y elige «Escanear texto», o copia las palabras con Google Lens.',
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
    'broken-json':
      'Este archivo JSON tiene un error en la línea {} o es un programa con más de una lista. Corrígelo o vuelve a exportarlo.',
    'broken-theme':
      'Este archivo de tema está incompleto: «{}» falta o está mal. Corrígelo o vuelve a exportarlo.',
    unopened:
      'No se ha podido abrir el archivo. Si es una carpeta, elige uno de sus archivos; si no, recarga y vuelve a intentarlo.',
    scanned:
      'Este PDF es un documento escaneado o una imagen, y no contiene texto. Escanea las palabras en el cuadro de texto con la cámara del teléfono o escríbelas.',
    'locked-pdf': 'Este PDF tiene contraseña. Ábrelo, copia las palabras y pégalas aquí.',
    'broken-pdf': 'Este PDF está dañado o incompleto. Descárgalo otra vez.',
    'too-many-pages': 'Este PDF tiene más de 300 páginas. Guarda solo las páginas de la lista.',
    'too-deep':
      'Este archivo tiene demasiados niveles para ser una lista de palabras. Guarda la lista como CSV.',
    'broken-yaml':
      'Este archivo YAML tiene un error en la línea {}. Corrígela y usa espacios para la sangría, no tabuladores.',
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
    shortened: 'Pista o frase acortada: máximo 300 caracteres',
    aside: 'Es de otra lista, no de la de palabras',
    sentence: 'La frase de la palabra de arriba',
  },
  doubt: {
    close: 'Esta lista se puede leer de dos maneras.',
    odd: 'Algunas entradas no parecen palabras.',
    wasteful: 'Se omite gran parte de esta lista.',
    columns: 'Se han tomado como palabras varias columnas o listas.',
    'first-row': 'La primera fila es distinta de las demás y puede ser un encabezado.',
  },
  omitted: {
    sheets: (names: string): string => `Hojas omitidas: ${names}.`,
    columns: (names: string): string => `Columnas omitidas: ${names}.`,
    lines: (names: string): string => `Líneas omitidas: ${names}.`,
    title: 'Se ha omitido esto. Toca lo que quieras incluir:',
    column: (name) => `Columna ${name}`,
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
  accepts:
    'Texto, PDF, Word, Excel, OpenDocument, CSV, Markdown, JSON, YAML, Anki, Quizlet, KVTML o archivos de tema, hasta 20 MB. Cada foto se convierte en una palabra: el nombre de su archivo.',
  chooseFile: 'Elegir archivos',
  preview: 'Continuar',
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
  onPaper:
    '¿Está en papel? En un iPhone, mantén pulsado el cuadro de texto y elige «Escanear texto». En Android, copia las palabras con Google Lens.',
  showColumns: 'Mostrar las columnas',
  asPhotos: 'Añadir como palabras con imagen',
};
