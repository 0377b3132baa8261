import type { run as english } from '../../en/text/run.ts';
import { plural, words } from './counts.ts';

const points = (count: number): string => plural(count, { one: '# point', other: '# points' });

export const run: typeof english = {
  dare: 'Défi risqué ×3',
  dareTitle: (twist) => `Défi\u00a0: ${twist}`,
  dareTerms:
    'Trouve le prochain mot avec cette règle et sans indice\u00a0: il rapportera trois fois plus de points. Tu peux toujours échanger une vie contre une lettre. Si tu échoues, ta partie est finie. Refuser ne coûte rien.',
  accept: 'J’accepte',
  over: 'Ton score',
  place: (place) => (place === 1 ? 'Ta meilleure partie' : `Numéro ${place} de ton top\u00a05`),
  unplaced: 'Pas dans ton top\u00a05',
  bestFive: (limit) => `Ton top\u00a05 avec ${limit}\u00a0vies`,
  summary: (score, wins, limit) =>
    `${points(score)} pour une série de ${words(wins)}, avec ${limit}\u00a0vies`,
  points,
  unranked: 'Seules les parties en difficulté «\u00a0Tout\u00a0» entrent dans ton top\u00a05',
  bestWord: 'ton meilleur mot',
  lastWord: (place) => `Partie terminée au mot ${place}`,
  toBeat: (score) => `Record\u00a0: ${score}`,
  firstRun: 'Ta 1re partie',
  stepUp: (multiplier, withHint) =>
    `Multiplicateur ×${multiplier}${withHint ? ', un indice en plus' : ''}`,
  halved: (lives) => `Désormais, ${lives}\u00a0vies par mot.`,
  sum: {
    word: 'Mot',
    misses: (count) => plural(count, { one: '# erreur', other: '# erreurs' }),
    solve: (count) => plural(count, { one: '# case remplie', other: '# cases remplies' }),
    multiplier: 'Multiplicateur',
    dare: 'Défi',
    total: 'Points',
  },
  reallyGiveUp: (score) => `Si tu abandonnes, ta partie s’arrête à ${points(score)}.`,
  endTitle: 'Arrêter cette partie\u00a0?',
  endTerms: (score) =>
    `Changer de mots ou de nombre de vies lance une nouvelle partie. Ton score de ${points(score)} compte quand même.`,
  end: 'Arrêter la partie',
  finishFirst: 'La finir d’abord',
};
