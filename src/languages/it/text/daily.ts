import type { daily as english } from '../../en/text/daily.ts';
import { plural } from './counts.ts';

export const daily: typeof english = {
  days: 'Giorni passati',
  // TRANSLATE
  daysNote:
    'A solved day shows its misses. You can still play a day you missed, and it counts for your days in a row.',
  // TRANSLATE
  inARow: (days: number): string => plural(days, { one: 'Day', other: 'Days' }),
  // TRANSLATE
  // TRANSLATE
  today: 'Play today’s puzzle',
  // TRANSLATE
  yesterday: 'Finish yesterday’s puzzle',
  playOn: 'Gioca al Classico',
  you: 'Tu',
  computer: 'Computer',
  // TRANSLATE
  comparison: {
    player: 'You beat the computer!',
    computer: 'The computer wins this one.',
    nobody: 'It’s a tie with the computer.',
  },
  // TRANSLATE
  nextIn: (hours: number, minutes: number): string =>
    `Next puzzle in ${hours > 0 ? `${hours} h ` : ''}${minutes} min`,
  // TRANSLATE
  statuses: { new: 'not played', playing: 'started', won: 'solved', lost: 'not solved' },
  thisWeek: (mine, computers) => `Questa settimana: tu ${mine}, computer ${computers}.`,
  inAll: (mine, computers) => `Totale: ${mine} a ${computers}.`,
  winner: {
    player: 'Ho battuto il computer!',
    computer: 'Ho perso contro il computer.',
    nobody: 'Ho pareggiato con il computer.',
  },
  // TRANSLATE
  notYet: (date: string): string => `The puzzle for ${date} has not come yet. This is today’s.`,
  // TRANSLATE
  otherLanguage: (language: string): string =>
    `This puzzle counts for your days in a row in ${language}.`,
  share: 'Condividi',
  shareTitle: 'Il tuo risultato (non svela nessuna parola)',
  copy: 'Copia',
  send: 'Invia',
  // TRANSLATE
  menu: { new: 'Today’s is open', playing: 'Started', won: 'Solved today', lost: 'Done for today' },
  // TRANSLATE
  howTo: 'Five words share a link. Find the words, and name the link.',
  // TRANSLATE
  link: 'The link',
  // TRANSLATE
  words: 'The words so far',
  // TRANSLATE
  name: 'Name the link',
  // TRANSLATE
  nameTerms:
    'Type the missing word. If you are right, you get back up to two lost lives. If you are wrong, it costs a life.',
  // TRANSLATE
  wrongNames: (names: string): string => `Not the link: ${names}.`,
  // TRANSLATE
  wordOf: (place: number, count: number): string => `Word ${place} of ${count}`,
  // TRANSLATE
  spellLink: 'Spell out the link',
  // TRANSLATE
  missesTitle: 'Misses',
  // TRANSLATE
  misses: (count: number): string => plural(count, { one: '# miss', other: '# misses' }),
  // TRANSLATE
  result: (won: boolean, misses: number): string =>
    won ? `Solved with ${plural(misses, { one: '# miss', other: '# misses' })}` : 'Not solved',
  // TRANSLATE
  namedAt: (place: number): string => `Link named at word ${place}.`,
  // TRANSLATE
  streak: (days: number): string =>
    plural(days, { one: '# day in a row.', other: '# days in a row.' }),
};
