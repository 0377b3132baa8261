import type { practice as english } from '../../en/text/practice.ts';
import { plural, words } from './counts.ts';

export const practice: typeof english = {
  thisWeek: 'Palabras de la semana',
  oneEach: 'Escribe una palabra en cada línea.',
  noWords: 'Escribe primero las palabras o elige una lista escolar.',
  tooMany: (most) =>
    `Una semana puede tener hasta ${most} palabras. Importa las listas más largas en «Mis temas».`,
  soundAlike:
    'Algunas palabras suenan igual que otras. Añade una frase para que se entienda cuál hay que escribir.',
  sentenceFor: (word, others) => `Frase con «${word}» (suena como ${others})`,
  testDay: 'Día del examen',
  noTest: 'Sin examen',
  saveList: 'Usar estas palabras',
  listName: (date) => `Palabras del ${date}`,
  newList: 'Nueva semana',
  editList: 'Editar palabras',
  schoolLists: 'Listas escolares',
  schoolList: 'Lista',
  usedBefore: 'ya usada',
  modelWritten: 'Las frases fueron escritas por un modelo de IA.',
  who: '¿Quién practica?',
  children: 'Perfiles',
  childrenNote: 'Cada perfil tiene sus propias palabras y resultados.',
  addChild: 'Añadir perfil',
  firstChild: 'Nombre de quien ha practicado hasta ahora',
  childName: (child) => `Nombre del perfil ${child}`,
  namesMissing: 'Escribe un nombre distinto para cada perfil.',
  save: 'Guardar',
  known: (known, all) => `Te sabes ${known} de ${words(all)}`,
  ready: (all) =>
    plural(all, {
      one: '¡Ya está! Te sabes la palabra.',
      other: '¡Ya está! Te sabes las # palabras.',
    }),
  doneToday: (date) => `No queda nada por practicar hoy. Próxima práctica: ${date}.`,
  unheard:
    'El juego no puede decir estas palabras, así que las muestra antes y no cuentan como aprendidas. Activa el sonido o añade frases a las palabras.',
  eachWord: 'Ver cada palabra',
  // TRANSLATE
  readiness: {
    missed: 'Needs work',
    seen: 'Right after a look',
    faded: 'Known a while ago',
    new: 'Not tried yet',
    known: 'Known',
  },
  marks: { missed: 'incorrecta', seen: 'correcta después de verla', known: 'correcta' },
  seenNote:
    'La palabra apareció en pantalla poco antes, así que con este intento aún no cuenta como aprendida.',
  start: (count) => `Practicar ${words(count)}`,
  test: 'Examen de prueba',
  resume: 'Continuar',
  resumeTest: 'Continuar el test',
  finishFirst: 'Primero terminarás la palabra que empezaste.',
  intro:
    'En una lista larga, miras cada palabra nueva, la adivinas y luego la escribes. Las palabras que escribes bien salen menos veces.',
  standings: { due: 'Para hoy', new: 'Nuevas', learning: 'En curso', mastered: 'Dominadas' },
  left: 'Faltan',
  look: 'Una palabra nueva. Fíjate bien.',

  score: (right, all) => `${right} de ${all}`,
  allRight: 'Todas las palabras están bien. ¡Buen trabajo!',
  workOn: (list) => `Practica un poco más: ${list}.`,
  others: (count) => plural(count, { one: 'una palabra más', other: '# palabras más' }),
  close: 'Terminar',
  // TRANSLATE
  unnamed: 'No name',
  // TRANSLATE
  namesakes: (name: string): string =>
    `Two children are called ${name}. If they are different children, give one another name.`,
  // TRANSLATE
  sameChild: 'They are the same child',
  // TRANSLATE
  reallyJoin: 'Their words and results become one child’s. This cannot be undone.',
  // TRANSLATE
  join: 'Make them one',
  // TRANSLATE
  lookNote: 'Answers in the next 15 minutes will not count as known.',
  // TRANSLATE
  putRight: 'You put every mistake right. Well done!',
  // TRANSLATE
  toShow: (list: string): string =>
    `Right, but just after a look: ${list}. To count as known, each word has to be right again tomorrow.`,
  // TRANSLATE
  fromFile: 'PDF or other file',
};
