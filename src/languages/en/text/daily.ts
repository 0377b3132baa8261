export const daily = {
  days: 'Earlier days',
  daysNote: 'A day that you catch up on counts for your streak.',
  today: 'Today’s word',
  statuses: { playing: 'open', won: 'won', lost: 'lost' },
  share: 'Share',
  shareTitle: 'Your result, without the word',
  copy: 'Copy',
  send: 'Send',
  summary: (won: boolean, misses: number): string =>
    `${won ? 'Solved' : 'Not solved'}, ${misses} of 6 misses`,
};
