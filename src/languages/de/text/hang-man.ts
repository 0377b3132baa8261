import type { hangMan as english } from '../../en/text/hang-man.ts';

export const hangMan: typeof english = {
  prompt: 'Rate (nur 1 Buchstabe)',
  won: 'GESCHAFFT!!!',
  lost: 'Jetzt hängt er!!',
  lostGently: 'Leider nicht!',
  answer: 'Das Wort war',
  again: 'Taste drücken für neues Spiel',
  playAgain: 'Noch einmal',
  skip: 'Taste drücken oder tippen',
};
