export const duel = {
  name: 'Duel',
  player: (index: number): string => `Player ${index + 1}`,
  turn: (setter: string, guesser: string): string => `${setter}, think of a word for ${guesser}`,
  word: 'Secret word',
  show: 'Show it',
  hint: 'Hint (optional)',
  start: 'Start guessing',
  send: 'Send as a link',
  sendTitle: 'Challenge someone',

  swap: 'Swap',
  players: 'Players',
  reset: 'Reset the score',
  wasReset: 'The score was reset.',
  challenge: 'Challenge',
  yourTurn: 'Set a word yourself',
};
