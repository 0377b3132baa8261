import type { run as english } from '../../en/text/run.ts';
import { number, words } from './counts.ts';

export const run: typeof english = {
  dare: 'Sfida',
  dareTitle: (twist) => `Sfida: ${twist}`,
  dareTerms:
    'Indovina la prossima parola con questa regola e vinci il triplo dei punti. Se sbagli, la tua serie finisce. Dire di no non costa niente.',
  accept: 'Ci sto!',
  over: 'Il tuo punteggio',
  first: 'Il tuo primo punteggio',
  place: (place) => `Numero ${place} nella tua top 5`,
  unplaced: 'Fuori dalla tua top 5',
  bestFive: 'La tua top 5',
  // TRANSLATE
  summary: (score: number, wins: number, limit: number): string =>
    `${number(score)} points for ${words(wins)} in a row, with ${limit} lives`,
};
