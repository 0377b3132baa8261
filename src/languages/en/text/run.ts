import { number, plural, words } from './counts.ts';

export const run = {
  dare: 'Dare for ×3',
  dareTitle: (twist: string): string => `Dare: ${twist}`,
  dareTerms:
    'Win the next word under this rule, and it pays three times the points. If you lose it, your run is over. You can say no for free.',
  accept: 'I dare',
  over: 'Your score',
  place: (place: number): string => (place === 1 ? 'Your best run' : `Your number ${place}`),
  unplaced: 'Not in your top five',
  bestFive: (limit: number): string => `Your top five with ${limit} lives`,
  summary: (score: number, wins: number, limit: number): string =>
    `${number(score)} points for ${words(wins)} in a row, with ${limit} lives`,
  points: (score: number): string => `${number(score)} points`,
  unranked: 'Only runs on any difficulty enter your top five',
  bestWord: 'your best word',
  lastWord: (place: number): string => `Word ${place} ended the run`,
  toBeat: (score: number): string => `Best: ${number(score)}`,
  firstRun: 'Your first run',
  stepUp: (multiplier: number, withHint: boolean): string =>
    `Words now pay ×${multiplier}${withHint ? ', plus one hint' : ''}`,
  sum: {
    word: 'Word',
    misses: (count: number): string => plural(count, { one: '# miss', other: '# misses' }),
    solve: (count: number): string =>
      plural(count, { one: '# blank solved', other: '# blanks solved' }),
    multiplier: 'Multiplier',
    dare: 'Dare',
    total: 'Points',
  },
  reallyGiveUp: (score: number): string => `Giving up ends your run at ${number(score)} points.`,
  endTitle: 'End this run?',
  endTerms: (score: number): string =>
    `Other words or another number of lives start a new run. Your ${number(score)} points still count.`,
  end: 'End the run',
  finishFirst: 'Finish it first',
};
