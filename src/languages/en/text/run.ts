import { number, words } from './counts.ts';

export const run = {
  dare: 'Dare',
  dareTitle: (twist: string): string => `Dare: ${twist}`,
  dareTerms:
    'Solve the next word with this rule, and get three times the points. If you fail, your streak ends. Saying no costs nothing.',
  accept: 'I dare',
  over: 'Your score',
  first: 'Your first score',
  place: (place: number): string => `Number ${place} in your top five`,
  unplaced: 'Not in your top five',
  bestFive: 'Your top five',
  summary: (score: number, wins: number, limit: number): string =>
    `${number(score)} points for ${words(wins)} in a row, with ${limit} lives`,
};
