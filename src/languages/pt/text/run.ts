import type { run as english } from '../../en/text/run.ts';
import { plural, words } from './counts.ts';

const points = (count: number): string => plural(count, { one: '# ponto', other: '# pontos' });

export const run: typeof english = {
  dare: 'Desafio ×3',
  dareTitle: (twist) => `Desafio: ${twist}`,
  dareTerms:
    'Acerte a próxima palavra com esta regra e sem a dica, e ganhe o triplo de pontos. Você ainda pode trocar uma vida por uma letra. Se não acertar, sua partida acaba. Recusar não custa nada.',
  accept: 'Eu topo!',
  over: 'Sua pontuação',
  place: (place) => (place === 1 ? 'Sua melhor partida' : `${place}º lugar no seu top 5`),
  unplaced: 'Fora do seu top 5',
  bestFive: (limit) => `Seu top 5 com ${limit} vidas`,
  summary: (score, wins, limit) =>
    `${points(score)} por uma sequência de ${words(wins)}, com ${limit} vidas`,
  points,
  unranked: 'Só partidas com a dificuldade “Todas” entram no seu top 5',
  bestWord: 'sua melhor palavra',
  lastWord: (place) => `A partida acabou na palavra ${place}`,
  toBeat: (score) => `Recorde: ${score}`,
  firstRun: 'Sua estreia',
  stepUp: (multiplier, withHint) =>
    `Multiplicador ×${multiplier}${withHint ? ' e mais uma dica' : ''}`,
  halved: (lives) => `A partir de agora, ${lives} vidas por palavra.`,
  sum: {
    word: 'Palavra',
    misses: (count) => plural(count, { one: '# erro', other: '# erros' }),
    solve: (count) => plural(count, { one: '# lacuna', other: '# lacunas' }),
    multiplier: 'Multiplicador',
    dare: 'Desafio',
    total: 'Pontos',
  },
  reallyGiveUp: (score) => `Se desistir, sua partida termina com ${points(score)}.`,
  endTitle: 'Encerrar esta partida?',
  endTerms: (score) =>
    `Mudar as palavras ou o número de vidas começa uma nova partida. Seu resultado de ${points(score)} continua valendo.`,
  end: 'Encerrar agora',
  finishFirst: 'Continuar jogando',
};
