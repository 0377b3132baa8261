import type { duel as english } from '../../en/text/duel.ts';

export const duel: typeof english = {
  name: 'Duell',
  player: (index) => `Person ${index + 1}`,
  turn: (setter, guesser) => `${setter}, denk dir ein Wort für ${guesser} aus`,
  word: 'Geheimes Wort',
  show: 'Anzeigen',
  hint: 'Tipp (optional)',
  start: 'Raten lassen',
  send: 'Als Link senden',
  sendTitle: 'Jemanden herausfordern',

  swap: 'Tauschen',
  players: 'Wer spielt',
  reset: 'Spielstand zurücksetzen',
  wasReset: 'Der Spielstand wurde zurückgesetzt.',
  challenge: 'Herausforderung',
  yourTurn: 'Selbst ein Wort stellen',
};
