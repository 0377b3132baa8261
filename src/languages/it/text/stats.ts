import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Ancora nessuna statistica',
  emptyAdvice:
    'Inizia a giocare: qui vedrai le tue partite migliori, le tue stelle e le parole che hai trovato.',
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
  found: 'Le parole che hai trovato',
  runs: 'Le tue partite migliori',
};
