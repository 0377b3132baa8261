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
  gradeUnsent:
    'Tu nota aún no ha llegado a la plataforma de tu escuela. Deja esta página abierta y el juego seguirá intentándolo.',
};
