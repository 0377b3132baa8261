import type { duel as english } from '../../en/text/duel.ts';

export const duel: typeof english = {
  name: 'Duelo',
  player: (index) => `Persona ${index + 1}`,
  turn: (setter, guesser) => `${setter}, piensa una palabra para ${guesser}`,
  word: 'Palabra secreta',
  show: 'Mostrar',
  hint: 'Pista (opcional)',
  start: '¡A adivinar!',
  send: 'Enviar enlace',
  sendTitle: 'Reta a alguien',

  swap: 'Cambiar',
  players: 'Quién juega',
  reset: 'Reiniciar el marcador',
  wasReset: 'Marcador reiniciado.',
  challenge: 'Reto',
  yourTurn: 'Pon tú una palabra',
};
