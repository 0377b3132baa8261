import type { duel as english } from '../../en/text/duel.ts';

export const duel: typeof english = {
  name: 'Duelo',
  player: (index) => `Pessoa ${index + 1}`,
  turn: (setter, guesser) => `${setter}, pense em uma palavra para ${guesser}`,
  word: 'Palavra secreta',
  show: 'Mostrar',
  hint: 'Dica (opcional)',
  start: 'Começar',
  send: 'Enviar por link',
  sendTitle: 'Desafie alguém',

  swap: 'Trocar',
  players: 'Quem joga',
  reset: 'Zerar placar',
  wasReset: 'O placar foi zerado.',
  challenge: 'Desafio',
  yourTurn: 'Propor uma palavra',
};
