import type { themes as english } from '../../en/text/themes.ts';
import { number, plural } from './counts.ts';

export const themes: typeof english = {
  create: 'Nuevo tema',
  importList: 'Importar lista',

  empty: 'Aún no tienes temas propios',
  emptyAdvice:
    'Escribe las palabras de la semana en un tema nuevo o importa la lista que ya tienes. Luego compártelo con un código QR.',
  dropHere: 'Suelta los archivos para importarlos',
  untitled: 'Sin título',
  copyOf: (name) => `${name} (copia)`,
  play: 'Jugar',
  edit: 'Editar',
  share: 'Compartir',
  more: 'Más',
  duplicate: 'Duplicar',
  remove: 'Eliminar',
  deleted: (name) => `Se ha eliminado «${name}».`,
  replaced: (name) => `Se ha reemplazado «${name}».`,
  export: 'Exportar',
  format: 'Formato',
  download: 'Descargar',
  formats: {
    json: { name: 'Archivo de tema', use: 'Para importarlo en otro dispositivo' },
    csv: { name: 'Hoja de cálculo (CSV)', use: 'Para Excel y programas similares' },
    txt: { name: 'Texto plano', use: 'Una palabra por línea' },
    html: {
      name: 'Juego en un archivo',
      use: 'Funciona en cualquier navegador, incluso sin conexión',
    },
    zip: {
      name: 'Paquete para Moodle (SCORM)',
      use: 'Envía las notas a la plataforma de tu escuela',
    },
  },
  gone: 'Este tema o carpeta no está en este dispositivo. Puede que se haya eliminado.',
  pin: 'Fijar arriba',
  unpin: 'Dejar de fijar',
  pinned: 'Fijado',
  reverse: 'Copiar intercambiando palabras y pistas',
  reversed: (name) => `${name} (al revés)`,
  notReversed: (count) => `Palabras omitidas por no tener una pista corta: ${number(count)}.`,
  nothingToReverse: 'Ninguna palabra tiene una pista lo bastante corta para adivinarla.',
  searchThemes: 'Buscar temas y palabras',
  noThemeMatches: 'Ningún tema ni palabra coincide con tu búsqueda.',

  folder: 'Carpeta',
  newFolder: 'Nueva carpeta',
  noFolder: 'Sin carpeta',
  moveToFolder: 'Mover a una carpeta',
  move: 'Mover',
  rename: 'Renombrar',
  nameMissing: 'Escribe antes un nombre.',

  deleteFolder: 'Eliminar la carpeta y sus temas',
  imported: (themes) => `Has importado ${themes}.`,
  movedTo: (folder) => `Se ha movido a «${folder}».`,
  practise: 'Practicar',

  allThemes: 'Mis temas',
  name: 'Nombre',
  language: 'Idioma de las palabras',
  hintLanguage: 'Idioma de las pistas',
  scene: 'Fondo',
  scenes: {
    meadow: 'Prado',
    farm: 'Granja',
    seaside: 'Playa',
    winter: 'Invierno',
    town: 'Ciudad',
    castle: 'Castillo',
    space: 'Espacio',
    stadium: 'Estadio',
    kitchen: 'Cocina',
    classroom: 'Aula',
    library: 'Biblioteca',
    theatre: 'Teatro',
  },
  articles: 'Mostrar los artículos (el, la, the) desde el inicio',
  search: 'Buscar',
  noMatch: 'No coincide ninguna palabra ni pista.',
  word: 'Palabra',
  hint: 'Pista',
  sentence: 'Frase',
  optionalSentence: 'Frase con la palabra (opcional)',
  withSentences: 'Añadir una frase a cada palabra para el dictado',
  soundsLike: (others) => `Añade una frase. Esta palabra suena como: ${others}`,
  newWord: 'Nueva palabra',
  optionalHint: 'Pista (opcional)',
  cell: (column, row) => `${column}, fila ${row}`,
  removeRow: (row) => `Quitar la fila ${row}`,
  problems: (count) =>
    plural(count, { one: '# palabra tiene un problema', other: '# palabras tienen problemas' }),
  onlyProblems: 'Ver solo estas',
  playedAs: (hint) => `La pista contiene la palabra, así que al jugar se verá: ${hint}`,
  withheld: 'La pista es la propia palabra, así que no se mostrará.',
  hintsPasted: 'Pistas pegadas.',
  added: (words) => `Has añadido ${words}.`,
  full: 'Un tema admite hasta 100.000 palabras. Crea otro para el resto.',
  keysHelp:
    'Los cambios se guardan mientras escribes. Pulsa Enter para pasar a la siguiente palabra o pega una lista entera.',
  nothingToPlay: 'Añade antes una palabra.',
  // TRANSLATE
  fromTopic: 'Start from a topic',
  // TRANSLATE
  wholeTheme: 'The whole theme',
  // TRANSLATE
  useHint: 'Use the suggested hint:',
  // TRANSLATE
  moreFrom: (topic: string): string => `More words from “${topic}”`,
  // TRANSLATE
  acceptHints: (count: number): string =>
    plural(count, { one: 'Add # suggested hint', other: 'Add # suggested hints' }),
  // TRANSLATE
  hintsAdded: (count: number): string =>
    plural(count, { one: 'Added # hint.', other: 'Added # hints.' }),
};
