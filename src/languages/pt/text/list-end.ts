import type { listEnd as english } from '../../en/text/list-end.ts';
import { number, words } from './counts.ts';

export const listEnd: typeof english = {
  progress: 'Palavra',
  over: 'Essa foi a última palavra',
  allSolved: 'Você acertou todas!',
  solved: (count, total) => `Você acertou ${number(count)} de ${words(total)}.`,
  missed: 'Palavras que você errou',
  more: (count) => `e mais ${number(count)}`,
  finish: 'Concluir',
  missedAgain: 'Repetir as que errei',
  allAgain: 'Recomeçar',
  notGraded: 'Treino, não vale nota',
  gradeUnsent:
    'Sua nota ainda não chegou à plataforma da escola. Deixe esta página aberta para o jogo continuar tentando.',
};
