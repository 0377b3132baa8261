import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Noch keine Statistik',
  emptyAdvice:
    'Spiel ein Wort, dann siehst du hier deine besten Runden, deine Sterne und deine gelösten Wörter.',
  games: 'Gespielte Wörter',
  wins: 'Gelöst',
  streak: 'Serie in „Klassisch“',
  longest: 'Beste Serie',
  chart: 'Fehler pro Wort',
  misses: 'Fehler',
  rounds: 'Wörter',
  lost: 'Nicht gelöst',
  hardest: 'Deine schwersten Wörter',
  practise: 'Diese Wörter üben',
  gone: 'Diese Wörter stehen in keinem Thema auf diesem Gerät mehr.',
  found: 'Deine gelösten Wörter',
  runs: 'Deine besten Runden',
};
