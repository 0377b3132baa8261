export const stats = {
  empty: 'No statistics yet',
  emptyAdvice:
    'Play a word, and your best runs, your stars and the words you have found will show here.',
  games: 'Words played',
  wins: 'Solved',
  streak: 'Streak in Classic',
  longest: 'Best streak',
  chart: 'Misses per word',
  misses: 'Misses',
  rounds: 'Words',
  lost: 'Not solved',
  hardest: 'Your hardest words',

  practise: 'Practise these words',
  gone: 'These words are no longer in any theme on this device.',
  found: 'The words you have found',
  runs: 'Your best runs',
};
