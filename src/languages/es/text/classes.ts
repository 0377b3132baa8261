import type { classes as english } from '../../en/text/classes.ts';
import { plural, words } from './counts.ts';

export const classes: typeof english = {
  all: 'Clases',
  create: 'Nueva clase',
  edit: 'Editar la clase',
  name: 'Nombre de la clase',
  names: 'Nombres de pila, uno por línea o separados por comas',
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
    `Fuera de la lista de clase: ${names}. Elige el nombre en la tabla para corregirlo.`,
  stranger: (name) => `${name} (no está en la lista)`,
  really: '¿De quién es el resultado?',
  tapName: 'Toca tu nombre',
  notMe: 'No soy yo',

  year: 'Resultados de la clase',
  child: 'Estudiante',
  overall: 'Total',
  caption: 'Palabras acertadas en cada tarea. Elige un nombre para ver en qué suele fallar.',
  noAssignments: 'Aún no hay tareas. Cada una que pongas a esta clase tendrá aquí su columna.',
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
  },
  troubles: 'Palabras falladas',
  practise: (count) => `Enlace para practicar ${words(count)}`,
  practiceName: 'Mis palabras de repaso',
};
