import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Ainda não há estatísticas',
  // TRANSLATE
  emptyAdvice:
    'Play a word, and your best runs, your stars and the words you have found will show here.',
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
  // TRANSLATE
  found: 'The words you have found',
  // TRANSLATE
  runs: 'Your best runs',
};
