import type { run as english } from '../../en/text/run.ts';
import { number, words } from './counts.ts';

export const run: typeof english = {
  dare: 'Bonus',
  dareTitle: (twist) => `Bonus: ${twist}`,
  dareTerms:
    'Löse das nächste Wort mit dieser Regel, dann bekommst du dreimal so viele Punkte. Schaffst du es nicht, endet deine Serie. Nein sagen kostet nichts.',
  accept: 'Ich trau mich',
  over: 'Deine Punkte',
  first: 'Dein erstes Ergebnis',
  place: (place) => `Platz ${place} in deinen Top 5`,
  unplaced: 'Nicht in deinen Top 5',
  bestFive: 'Deine Top 5',
  // TRANSLATE
  summary: (score: number, wins: number, limit: number): string =>
    `${number(score)} points for ${words(wins)} in a row, with ${limit} lives`,
};
