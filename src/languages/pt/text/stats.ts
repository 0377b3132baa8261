import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Ainda não há estatísticas',
  emptyAdvice: 'Termine uma rodada para ver aqui suas vitórias, séries e palavras mais difíceis.',
  games: 'Jogos',
  wins: 'Vitórias',
  streak: 'Série atual',
  longest: 'Melhor série',
  chart: 'Erros por rodada',
  misses: 'Erros',
  rounds: 'Rodadas',
  lost: 'Derrotas',
  byTheme: 'Por tema',
  theme: 'Tema',
  hardest: 'Suas palavras mais difíceis',
  word: 'Palavra',
  noneHard: 'Até agora, nenhuma palavra deu muito trabalho.',
  practise: 'Treinar estas',
  gone: 'Estas palavras não estão mais em nenhum tema deste aparelho.',
};
