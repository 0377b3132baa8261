import { plural } from './counts.ts';

export const daily = {
  days: 'Earlier days',
  daysNote:
    'A solved day shows its misses. You can still play a day you missed, and it counts for your days in a row.',
  inARow: (days: number): string => plural(days, { one: 'Day', other: 'Days' }),
  today: 'Play today’s puzzle',
  yesterday: 'Finish yesterday’s puzzle',
  playOn: 'Play Classic',
  you: 'You',
  computer: 'Computer',
  comparison: {
    player: 'You beat the computer!',
    computer: 'The computer wins this one.',
    nobody: 'It’s a tie with the computer.',
  },
  nextIn: (hours: number, minutes: number): string =>
    `Next puzzle in ${hours > 0 ? `${hours} h ` : ''}${minutes} min`,
  statuses: { new: 'not played', playing: 'started', won: 'solved', lost: 'not solved' },
  thisWeek: (mine: number, computers: number): string =>
    `This week: you ${mine}, computer ${computers}.`,
  inAll: (mine: number, computers: number): string => `In all: ${mine} to ${computers}.`,
  winner: {
    player: 'I beat the computer!',
    computer: 'The computer beat me.',
    nobody: 'It was a tie with the computer.',
  },
  notYet: (date: string): string => `The puzzle for ${date} has not come yet. This is today’s.`,
  otherLanguage: (language: string): string =>
    `This puzzle counts for your days in a row in ${language}.`,
  share: 'Share',
  shareTitle: 'Your result (it gives no word away)',
  copy: 'Copy',
  send: 'Send',
  menu: { new: 'Today’s is open', playing: 'Started', won: 'Solved today', lost: 'Done for today' },
  howTo: 'Five words share a link. Find the words, and name the link.',
  link: 'The link',
  words: 'The words so far',
  name: 'Name the link',
  nameTerms:
    'Type the missing word. If you are right, you get back up to two lost lives. If you are wrong, it costs a life.',
  wrongNames: (names: string): string => `Not the link: ${names}.`,
  wordOf: (place: number, count: number): string => `Word ${place} of ${count}`,
  spellLink: 'Spell out the link',
  missesTitle: 'Misses',
  misses: (count: number): string => plural(count, { one: '# miss', other: '# misses' }),
  result: (won: boolean, misses: number): string =>
    won ? `Solved with ${plural(misses, { one: '# miss', other: '# misses' })}` : 'Not solved',
  namedAt: (place: number): string => `Link named at word ${place}.`,
  streak: (days: number): string =>
    plural(days, { one: '# day in a row.', other: '# days in a row.' }),
};
