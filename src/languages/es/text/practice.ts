import type { practice as english } from '../../en/text/practice.ts';
import { number, words } from './counts.ts';

export const practice: typeof english = {
  intro:
    'Mira una palabra nueva, adivínala y luego escríbela. Las que escribas bien tardarán cada vez más días en volver.',
  standings: { due: 'Para hoy', new: 'Nuevas', learning: 'En curso', mastered: 'Dominadas' },
  start: (count) => `Practicar ${words(count)}`,
  resume: 'Seguir practicando',
  finishFirst: 'En ambos casos, primero acabarás la palabra empezada.',
  done: 'Nada para hoy',
  nextDue: (date) => `El próximo repaso toca el ${date}. Mientras tanto, prueba otro tema.`,
  left: 'Faltan',
  look: 'Una palabra nueva. Fíjate bien.',
  finish: 'Terminar',
  more: (count) => `y ${number(count)} más`,
};
