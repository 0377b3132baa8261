import type { run as english } from '../../en/text/run.ts';
import { number, plural, words } from './counts.ts';

export const run: typeof english = {
  // TRANSLATE
  // TRANSLATE
  // TRANSLATE
  dare: 'Dare for triple',
  dareTitle: (twist) => `Reto: ${twist}`,
  // TRANSLATE
  // TRANSLATE
  dareTerms:
    'Win the next word under this rule and without its hint, and its points are tripled. If you lose it, your run is over. Declining costs nothing.',
  accept: '¡Acepto!',
  over: 'Tus puntos',
  // TRANSLATE
  // TRANSLATE
  place: (place: number): string =>
    place === 1 ? 'Your best run' : `Place ${place} in your top five`,
  unplaced: 'Fuera de tu top 5',
  // TRANSLATE
  bestFive: (limit: number): string => `Your top five with ${limit} lives`,
  // TRANSLATE
  summary: (score: number, wins: number, limit: number): string =>
    `${number(score)} points for ${words(wins)} in a row, with ${limit} lives`,
  // TRANSLATE
  // TRANSLATE
  points: (score: number): string => `${score} points`,
  // TRANSLATE
  unranked: 'Only runs on any difficulty enter your top five',
  // TRANSLATE
  bestWord: 'your best word',
  // TRANSLATE
  lastWord: (place: number): string => `Word ${place} ended the run`,
  // TRANSLATE
  // TRANSLATE
  toBeat: (score: number): string => `Best: ${score}`,
  // TRANSLATE
  firstRun: 'Your first run',
  // TRANSLATE
  // TRANSLATE
  // TRANSLATE
  stepUp: (multiplier: number, withHint: boolean): string =>
    `Multiplier now ×${multiplier}${withHint ? ', and one more hint' : ''}`,
  // TRANSLATE
  sum: {
    word: 'Word',
    misses: (count: number): string => plural(count, { one: '# miss', other: '# misses' }),
    solve: (count: number): string =>
      plural(count, { one: '# blank solved', other: '# blanks solved' }),
    multiplier: 'Multiplier',
    dare: 'Dare',
    total: 'Points',
  },
  // TRANSLATE
  // TRANSLATE
  reallyGiveUp: (score: number): string => `Giving up ends your run at ${score} points.`,
  // TRANSLATE
  endTitle: 'End this run?',
  // TRANSLATE
  // TRANSLATE
  endTerms: (score: number): string =>
    `Other words or another number of lives start a new run. Your ${score} points still count.`,
  // TRANSLATE
  end: 'End the run',
  // TRANSLATE
  finishFirst: 'Finish it first',
};
