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
    'El juego no puede hablar ahora. Muestra antes las palabras sin frase, y esas no cuentan como aprendidas. Activa el sonido o añade una frase a cada palabra.',
  eachWord: 'Ver cada palabra',
  readiness: {
    missed: 'Por repasar',
    seen: 'Correcta tras verla',
    faded: 'Aprendida hace tiempo',
    new: 'Sin practicar',
    known: 'Aprendida',
  },
  marks: { missed: 'incorrecta', seen: 'correcta después de verla', known: 'correcta' },
  seenNote:
    'La palabra apareció en pantalla poco antes, así que con este intento aún no cuenta como aprendida.',
  start: (count) => `Practicar ${words(count)}`,
  test: 'Hacer un test',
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
  unnamed: 'Sin nombre',
  namesakes: (name) =>
    `Hay dos perfiles con el nombre ${name}. Si son personas distintas, cambia el nombre de uno.`,
  sameChild: 'Son la misma persona',
  reallyJoin: 'Sus palabras y resultados se unirán en un solo perfil. Esto no se puede deshacer.',
  join: 'Unir perfiles',
  lookNote: 'Las palabras que aciertes en los próximos 15 minutos no contarán como aprendidas.',
  putRight: 'Has corregido todos los errores. ¡Buen trabajo!',
  toShow: (list) =>
    `Has acertado, pero justo después de mirar: ${list}. Para que una palabra cuente como aprendida, tienes que volver a acertarla mañana.`,
  fromFile: 'PDF u otro archivo',
};
