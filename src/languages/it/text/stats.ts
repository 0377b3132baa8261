import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Ancora niente da contare',
  emptyAdvice:
    'Finisci una partita e qui vedrai le tue vittorie, le serie e le parole più difficili.',
  games: 'Partite',
  wins: 'Vittorie',
  streak: 'Serie attuale',
  longest: 'Serie record',
  chart: 'Errori per partita',
  misses: 'Errori',
  rounds: 'Partite',
  lost: 'Perse',
  byTheme: 'Per tema',
  theme: 'Tema',
  hardest: 'Le parole più difficili',
  word: 'Parola',
  noneHard: 'Finora nessuna parola ti ha dato grossi problemi.',
  practise: 'Ripassale',
  gone: 'Queste parole non sono più in nessun tema di questo dispositivo.',
};
