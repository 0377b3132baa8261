import type { hangMan as english } from '../../en/text/hang-man.ts';

export const hangMan: typeof english = {
  prompt: 'Palpite (só 1 letra)',
  won: 'VOCÊ ACERTOU!!!',
  lost: 'Foi enforcado!!',
  lostGently: 'Fim das chances!',
  answer: 'A palavra era',
  again: 'Aperte uma tecla para recomeçar',
  playAgain: 'De novo',
  skip: 'Aperte uma tecla ou toque',
};
