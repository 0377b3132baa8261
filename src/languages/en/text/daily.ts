export const daily = {
  days: 'Earlier days',
  daysNote: 'A day that you catch up on counts for your streak.',
  today: 'Today’s word',
  yesterday: 'Finish yesterday’s',
  playOn: 'Play Classic',
  guesses: 'The guesses in order',
  you: 'You',
  computer: 'Computer',
  comparison: {
    ahead: 'You beat the computer!',
    level: 'Level with the computer.',
    behind: 'You both got it. The computer had luck.',
    'both-lost': 'A hard one: the computer failed too.',
    'computer-only': 'The computer had the word list to help.',
  },
  nextIn: (hours: number, minutes: number): string =>
    `Next word in ${hours > 0 ? `${hours} h ` : ''}${minutes} min`,
  statuses: { playing: 'open', begun: 'begun', won: 'won', lost: 'lost' },
  share: 'Share',
  shareTitle: 'Your result, without the word',
  copy: 'Copy',
  send: 'Send',
  summary: (won: boolean, misses: number): string =>
    `${won ? 'Solved' : 'Not solved'}, ${misses} of 6 misses`,
};
