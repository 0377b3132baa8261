// What shows on the 32 × 24 screen may have 17 characters, the prompt 22 and `again` 31.

export const hangMan = {
  prompt: 'Guess (only 1 letter)',
  won: 'YOU GOT IT!!!',
  lost: 'You killed him!!',
  lostGently: 'Out of guesses!',
  answer: 'The word was',
  again: 'Press any key to play again',
  playAgain: 'Play again',
  skip: 'Press any key or tap to start',
};
