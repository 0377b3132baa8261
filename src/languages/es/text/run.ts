import type { run as english } from '../../en/text/run.ts';
import { number, words } from './counts.ts';

export const run: typeof english = {
  dare: 'Reto',
  dareTitle: (twist) => `Reto: ${twist}`,
  dareTerms:
    'Acierta la siguiente palabra con esta regla y gana el triple de puntos. Si fallas, se acaba tu racha. Decir que no es gratis.',
  accept: '¡Acepto!',
  over: 'Tus puntos',
  first: 'Tu primer resultado',
  place: (place) => `Puesto ${place} en tu top 5`,
  unplaced: 'Fuera de tu top 5',
  bestFive: 'Tu top 5',
  // TRANSLATE
  summary: (score: number, wins: number, limit: number): string =>
    `${number(score)} points for ${words(wins)} in a row, with ${limit} lives`,
};
