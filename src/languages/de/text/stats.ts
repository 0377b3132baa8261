import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Noch keine Statistik',
  // TRANSLATE
  emptyAdvice:
    'Play a word, and your best runs, your stars and the words you have found will show here.',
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
  // TRANSLATE
  found: 'The words you have found',
  // TRANSLATE
  runs: 'Your best runs',
};
