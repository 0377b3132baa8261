import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Aún no hay nada que contar',
  emptyAdvice:
    'Termina una ronda y aquí verás tus victorias, tus rachas y las palabras que más te cuestan.',
  games: 'Partidas',
  wins: 'Ganadas',
  streak: 'Racha actual',
  longest: 'Mejor racha',
  chart: 'Fallos por ronda',
  misses: 'Fallos',
  rounds: 'Rondas',
  lost: 'Perdidas',
  byTheme: 'Por tema',
  theme: 'Tema',
  hardest: 'Las que más te cuestan',
  word: 'Palabra',
  noneHard: 'De momento no se te ha resistido ninguna palabra.',
  practise: 'Practicarlas',
  gone: 'Estas palabras ya no están en ningún tema de este dispositivo.',
};
