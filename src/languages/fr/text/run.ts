import type { run as english } from '../../en/text/run.ts';
import { number, words } from './counts.ts';

export const run: typeof english = {
  dare: 'Défi',
  dareTitle: (twist) => `Défi\u00a0: ${twist}`,
  dareTerms:
    'Trouve le prochain mot avec cette règle et gagne trois fois plus de points. Si tu échoues, ta série s’arrête. Refuser ne coûte rien.',
  accept: 'J’accepte',
  over: 'Ton score',
  first: 'Ton premier score',
  place: (place) => `Numéro ${place} de ton top\u00a05`,
  unplaced: 'Pas dans ton top\u00a05',
  bestFive: 'Ton top\u00a05',
  // TRANSLATE
  summary: (score: number, wins: number, limit: number): string =>
    `${number(score)} points for ${words(wins)} in a row, with ${limit} lives`,
};
