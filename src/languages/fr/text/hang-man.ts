import type { hangMan as english } from '../../en/text/hang-man.ts';

export const hangMan: typeof english = {
  prompt: 'Ta lettre (une seule)',
  won: 'BRAVO\u00a0!!!',
  lost: 'Tu l’as pendu\u00a0!!',
  lostGently: 'C’est perdu\u00a0!',
  answer: 'Le mot était',
  again: 'Une touche pour rejouer',
  playAgain: 'Rejouer',
  skip: 'Appuie pour commencer',
};
