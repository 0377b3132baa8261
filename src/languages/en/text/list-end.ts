import { number, words } from './counts.ts';

export const listEnd = {
  progress: 'Word',
  over: 'That was the last word',
  allSolved: 'Every word solved!',
  solved: (count: number, total: number): string =>
    `You solved ${number(count)} of ${words(total)}.`,
  missed: 'Missed words',
  more: (count: number): string => `and ${number(count)} more`,
  finish: 'Finish',
  missedAgain: 'Try the missed words again',
  allAgain: 'Start again',
  notGraded: 'Practice, not graded',
  gradeUnsent:
    'Your grade has not reached your school’s platform yet. Keep this page open, and the game will keep trying.',
};
