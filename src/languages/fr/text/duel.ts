import type { duel as english } from '../../en/text/duel.ts';

export const duel: typeof english = {
  name: 'Duel',
  player: (index) => `Joueur ${index + 1}`,
  turn: (setter, guesser) => `${setter}, choisis un mot pour ${guesser}`,
  word: 'Mot secret',
  show: 'Afficher',
  hint: 'Indice (facultatif)',
  start: 'Faire deviner',
  send: 'Envoyer un lien',
  sendTitle: 'Lancer un défi',

  swap: 'Inverser',
  players: 'Qui joue',
  reset: 'Remettre à zéro',
  wasReset: 'Le score a été remis à zéro.',
  challenge: 'Défi',
  yourTurn: 'Proposer un mot',
};
