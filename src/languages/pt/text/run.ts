import type { run as english } from '../../en/text/run.ts';
import { number, words } from './counts.ts';

export const run: typeof english = {
  dare: 'Bônus',
  dareTitle: (twist) => `Bônus: ${twist}`,
  dareTerms:
    'Acerte a próxima palavra com esta regra e ganhe o triplo de pontos. Se errar, sua sequência acaba. Dizer não é de graça.',
  accept: 'Eu topo!',
  over: 'Sua pontuação',
  first: 'Sua primeira pontuação',
  place: (place) => `${place}º lugar no seu top 5`,
  unplaced: 'Fora do seu top 5',
  bestFive: 'Seu top 5',
  // TRANSLATE
  summary: (score: number, wins: number, limit: number): string =>
    `${number(score)} points for ${words(wins)} in a row, with ${limit} lives`,
};
