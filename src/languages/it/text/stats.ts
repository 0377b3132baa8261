import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Ancora nessuna statistica',
  // TRANSLATE
  emptyAdvice:
    'Play a word, and your best runs, your stars and the words you have found will show here.',
  games: 'Parole giocate',
  wins: 'Risolte',
  streak: 'Serie nel Classico',
  longest: 'Serie record',
  chart: 'Errori per parola',
  misses: 'Errori',
  rounds: 'Parole',
  lost: 'Non risolte',
  hardest: 'Le parole più difficili',
  practise: 'Ripassa queste parole',
  gone: 'Queste parole non sono più in nessun tema di questo dispositivo.',
  // TRANSLATE
  found: 'The words you have found',
  // TRANSLATE
  runs: 'Your best runs',
};
