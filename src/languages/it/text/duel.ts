import type { duel as english } from '../../en/text/duel.ts';

export const duel: typeof english = {
  name: 'Duello',
  player: (index) => `Persona ${index + 1}`,
  turn: (setter, guesser) => `${setter}, pensa a una parola per ${guesser}`,
  word: 'Parola segreta',
  show: 'Mostra',
  hint: 'Indizio (facoltativo)',
  start: 'Fai indovinare',
  send: 'Invia come link',
  sendTitle: 'Sfida qualcuno',

  swap: 'Scambia',
  players: 'Chi gioca',
  reset: 'Azzera i punti',
  wasReset: 'Punti azzerati.',
  challenge: 'Sfida',
  yourTurn: 'Proponi tu una parola',
};
