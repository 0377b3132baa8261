import type { practice as english } from '../../en/text/practice.ts';
import { number, words } from './counts.ts';

export const practice: typeof english = {
  intro:
    'Veja uma palavra nova, adivinhe e depois escreva. As que você escreve certo voltam em intervalos cada vez maiores.',
  standings: { due: 'A revisar', new: 'Novas', learning: 'Em treino', mastered: 'Aprendidas' },
  start: (count) => `Treinar ${words(count)}`,
  resume: 'Continuar treino',
  finishFirst: 'Seja qual for a escolha, você termina antes a palavra que começou.',
  done: 'Nada para revisar',
  nextDue: (date) => `A próxima revisão é em ${date}. Até lá, experimente outro tema.`,
  left: 'Faltam',
  look: 'Palavra nova. Olhe com atenção.',
  finish: 'Concluir',
  more: (count) => `e mais ${number(count)}`,
};
