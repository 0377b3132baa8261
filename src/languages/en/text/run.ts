import { number, plural, words } from './counts.ts';

export const run = {
  dare: 'Dare for triple',
  dareTitle: (twist: string): string => `Dare: ${twist}`,
  dareTerms:
    'Win the next word under this rule and without its hint, and its points are tripled. You can still get a letter for a life. If you lose the word, your run is over. Declining costs nothing.',
  accept: 'I dare',
  over: 'Your score',
  place: (place: number): string =>
    place === 1 ? 'Your best run' : `Place ${place} in your top five`,
  unplaced: 'Not in your top five',
  bestFive: (limit: number): string => `Your top five with ${limit} lives`,
  summary: (score: number, wins: number, limit: number): string =>
    `${number(score)} points for ${words(wins)} in a row, with ${limit} lives`,
  points: (score: number): string => `${score} points`,
  unranked: 'Only runs on any difficulty enter your top five',
  bestWord: 'your best word',
  lastWord: (place: number): string => `Word ${place} ended the run`,
  toBeat: (score: number): string => `Best: ${score}`,
  firstRun: 'Your first run',
  stepUp: (multiplier: number, withHint: boolean): string =>
    `Multiplier now ×${multiplier}${withHint ? ', and one more hint' : ''}`,
  halved: (lives: number): string => `From now on, ${lives} lives for each word.`,
  sum: {
    word: 'Word',
    misses: (count: number): string => plural(count, { one: '# miss', other: '# misses' }),
    solve: (count: number): string =>
      plural(count, { one: '# blank solved', other: '# blanks solved' }),
    multiplier: 'Multiplier',
    dare: 'Dare',
    total: 'Points',
  },
  reallyGiveUp: (score: number): string => `Giving up ends your run at ${score} points.`,
  endTitle: 'End this run?',
  endTerms: (score: number): string =>
    `Other words or another number of lives start a new run. Your ${score} points still count.`,
  end: 'End the run',
  finishFirst: 'Finish it first',
};
