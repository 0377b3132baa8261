import type { hangMan as english } from '../../en/text/hang-man.ts';

export const hangMan: typeof english = {
  prompt: 'Adivina (solo 1 letra)',
  won: '¡¡¡ACERTASTE!!!',
  lost: '¡¡Lo ahorcaste!!',
  lostGently: '¡No pudo ser!',
  answer: 'La palabra era',
  again: 'Pulsa una tecla para jugar otra',
  playAgain: 'Otra vez',
  skip: 'Toca o pulsa una tecla',
};
