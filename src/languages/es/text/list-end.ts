import type { listEnd as english } from '../../en/text/list-end.ts';
import { number, words } from './counts.ts';

export const listEnd: typeof english = {
  progress: 'Palabra',
  over: 'No quedan más palabras',
  allSolved: '¡Las has acertado todas!',
  solved: (count, total) => `Has acertado ${number(count)} de ${words(total)}.`,
  missed: 'Palabras falladas',
  more: (count) => `y ${number(count)} más`,
  finish: 'Terminar',
  missedAgain: 'Repetir las palabras falladas',
  allAgain: 'Volver a empezar',
  notGraded: 'Práctica, sin nota',
  // TRANSLATE
  gradeUnsent:
    'Your grade has not reached your school’s platform yet. Keep this page open, and the game will keep trying.',
};
