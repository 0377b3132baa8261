import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Ainda não há estatísticas',
  emptyAdvice:
    'Jogue uma vez para ver aqui suas melhores partidas, suas estrelas e as palavras que você descobriu.',
  games: 'Palavras jogadas',
  wins: 'Acertos',
  streak: 'Sequência no Clássico',
  longest: 'Melhor sequência',
  chart: 'Erros por palavra',
  misses: 'Erros',
  rounds: 'Palavras',
  lost: 'Não acertou',
  hardest: 'Suas palavras mais difíceis',
  practise: 'Treinar estas palavras',
  gone: 'Estas palavras não estão mais em nenhum tema deste aparelho.',
  found: 'As palavras que você descobriu',
  runs: 'Suas melhores partidas',
};
