import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Aún no hay estadísticas',
  // TRANSLATE
  emptyAdvice:
    'Play a word, and your best runs, your stars and the words you have found will show here.',
  games: 'Palabras jugadas',
  wins: 'Acertadas',
  streak: 'Racha en Clásico',
  longest: 'Mejor racha',
  chart: 'Fallos por palabra',
  misses: 'Fallos',
  rounds: 'Palabras',
  lost: 'Sin acertar',
  hardest: 'Tus palabras más difíciles',

  practise: 'Practicar estas palabras',
  gone: 'Estas palabras ya no están en ningún tema de este dispositivo.',
  // TRANSLATE
  found: 'The words you have found',
  // TRANSLATE
  runs: 'Your best runs',
};
