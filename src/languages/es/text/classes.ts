import type { classes as english } from '../../en/text/classes.ts';
import { plural, words } from './counts.ts';

export const classes: typeof english = {
  all: 'Clases',
  create: 'Nueva clase',
  edit: 'Editar clase',
  name: 'Nombre de la clase',
  renameClass: 'Renombrar clase',
  names: 'Nombres, uno por línea. Puedes pegarlos desde una hoja de cálculo.',
  across: 'Hay varios estudiantes por línea',
  roles: { name: 'Nombre', unused: 'Omitir' },
  header: 'Encabezados de columna',
  alreadyListed: 'Ya está en esta clase',
  addChildren: 'Añadir estudiantes',
  add: (count) =>
    count === 0
      ? 'Añadir'
      : plural(count, { one: 'Añadir # estudiante', other: 'Añadir # estudiantes' }),
  addedChildren: (count) =>
    plural(count, { one: 'Se ha añadido # estudiante.', other: 'Se han añadido # estudiantes.' }),
  renameChild: (name) => `Cambiar el nombre de ${name}`,
  renamed: (before, after) => `${before} ahora se llama ${after}.`,
  nameTaken: 'Ya hay alguien con ese nombre en esta clase. Añade una inicial.',
  keepsResults: (count) =>
    plural(count, {
      one: 'Tiene # resultado y lo conservará con el nuevo nombre.',
      other: 'Tiene # resultados y los conservará con el nuevo nombre.',
    }),
  otherInstead: 'Es otra persona',
  replacedChild: (before, after) => `Se ha quitado a ${before} y se ha añadido a ${after}.`,
  removeChild: (name) => `Quitar a ${name}`,
  removedChild: (name) => `Se ha quitado a ${name} de la clase.`,
  notDeleted:
    'No se ha eliminado nada porque el almacenamiento del navegador no funciona. Vuelve a intentarlo en un momento.',
  save: (count) =>
    count === 0
      ? 'Guardar'
      : plural(count, { one: 'Guardar # nombre', other: 'Guardar # nombres' }),
  tooMany: (most) => `Una clase puede tener hasta ${most} nombres.`,
  tooLong: (name) => `«${name}» es demasiado largo para ser un nombre. Pon cada uno en una línea.`,
  nameMissing: 'Ponle un nombre a la clase.',
  namesMissing: 'Pega o escribe los nombres de tus estudiantes.',
  class: 'Clase',
  none: 'Sin clase',
  date: 'Fecha',
  withNames: 'Cada estudiante toca su nombre',
  withNamesNote: 'Los nombres irán en el enlace y cualquiera que lo tenga podrá leerlos.',
  handedIn: (count, all) => `Entregas: ${count} de ${all}`,
  missing: (names) => `Sin entregar: ${names}`,
  strangers: (names) =>
    `Resultados sin asignar: ${names}. Elige el nombre en la tabla para indicar de quién es el resultado.`,
  stranger: (name) => `${name} (sin asignar)`,
  unmatched: (count) =>
    plural(count, { one: '# nombre por revisar', other: '# nombres por revisar' }),
  typedNames: 'Estos nombres los han escrito tus estudiantes. ¿Corresponden a los de tu lista?',
  confirmNames: (count) =>
    plural(count, { one: 'Confirmar # resultado', other: 'Confirmar # resultados' }),
  matched: (count) =>
    plural(count, { one: '# resultado confirmado.', other: '# resultados confirmados.' }),
  otherChild: '¿El resultado es de otra persona?',
  givenTo: (name) => `El resultado ahora cuenta para ${name}.`,
  notTheirs: (name) => `No contarlo para ${name}`,
  takenFrom: (name) => `El resultado ya no cuenta para ${name}.`,
  really: '¿De quién es el resultado?',
  tapName: 'Toca tu nombre',
  reallyYours: '¿Eres tú? ¿Estas respuestas son tuyas?',
  yesMine: 'Sí, soy yo',
  notMe: 'No soy yo',

  year: 'Resultados por estudiante',
  child: 'Estudiante',
  overall: 'Total',
  caption: 'Palabras acertadas en cada tarea. Elige un nombre para ver sus errores frecuentes.',
  noAssignments: 'Aún no hay tareas. Cada tarea de esta clase aparecerá aquí en una columna.',
  remove: 'Eliminar la clase y sus resultados',
  absent: 'sin resultado',
  noMistakes: 'De momento ha acertado todas las palabras.',
  nothingYet: 'Aún no ha entregado ningún resultado.',
  language: 'Idioma',
  habits: 'Errores frecuentes',
  slips: {
    wrong: (letter, wanted) => `${letter} en vez de ${wanted}`,
    missing: (letter) => `falta ${letter}`,
    extra: (letter) => `sobra ${letter}`,
    capital: () => 'mayúsculas',
    swapped: () => 'dos letras intercambiadas',
    double: () => 'letra simple en vez de doble',
  },
  troubles: 'Palabras falladas',
  practise: (count) => `Enlace para practicar ${words(count)}`,
  practiceName: 'Mis palabras de repaso',
  left: (name) => `${name} (ya no está en la clase)`,
  leavers: 'Estudiantes que han dejado la clase',
  bringBack: 'Volver a añadir',
  keepResults: (count) =>
    plural(count, {
      one: 'Quitar de la clase y conservar # resultado',
      other: 'Quitar de la clase y conservar # resultados',
    }),
  deleteChild: (name) => `Eliminar a ${name} y todos sus resultados`,
  deletedChild: (name) => `Se ha eliminado a ${name} con todos sus resultados.`,
};
