import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Aún no hay estadísticas',
  emptyAdvice:
    'Juega y aquí verás tus mejores partidas, tus estrellas y las palabras que has acertado.',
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
  found: 'Las palabras que has acertado',
  runs: 'Tus mejores partidas',
};
