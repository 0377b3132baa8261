import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# erreur', other: '# erreurs' });

export const journey: typeof english = {
  map: 'Carte',
  stage: (number) => `Étape ${number}`,
  locked: 'à débloquer',
  // TRANSLATE
  terms: (limit: number, hints: number): string =>
    `Five words, ${limit} lives and ${plural(hints, { one: '# hint', other: '# hints' })}.`,
  // TRANSLATE
  advice: [
    'Get the scarecrow home! The words share their lives, and each solved word gives two back.',
    'For an extra star, make only a few misses.',
  ],
  initial: 'La première lettre de chaque mot est donnée.',
  start: 'Commencer',
  again: 'Rejouer',
  resume: (word) => `Reprendre au mot ${word}`,
  clearFirst: (number) => `Finis d’abord l’étape ${number}`,

  word: 'Mot',
  // TRANSLATE
  hintsLeft: (count: number): string => plural(count, { one: 'Hint', other: 'Hints' }),
  // TRANSLATE
  parInFull: (count: number, par: number): string =>
    `You made ${misses(count)}. The goal was ${par === 0 ? 'no misses' : `${par} or fewer`}.`,
  // TRANSLATE
  refund: (count: number): string => plural(count, { one: '# life back', other: '# lives back' }),
  retry: 'Réessayer',
  lastWord: (twist) => `Dernier mot\u00a0: ${twist}`,
  // TRANSLATE
  twists: {
    vowels: {
      name: 'Costly vowels',
      rule: 'Each vowel (A, E, I, O, U) costs a life, even if it is in the word. Vowels are free when you tap Solve.',
    },
    slippery: {
      name: 'Slippery word',
      rule: 'This word dodges your guesses by changing into another word that fits, for as long as it can.',
    },
    clock: {
      name: 'Against the clock',
      rule: 'Guess a letter every ten seconds, or you lose a life.',
    },
  },
  // TRANSLATE
  withClock: 'Play against the clock (or else with costly vowels)',
  ready: 'C’est parti',
  seconds: (count) => `${count}\u00a0s`,

  toStars: 'Voir tes étoiles',
  cleared: 'Étape réussie\u00a0!',
  onTo: (name) => `Suite\u00a0: ${name}`,
  stars: 'Étoiles',
  starFor: { cleared: 'Étape réussie', par: 'Peu d’erreurs', unaided: 'Sans indice' },
  won: 'gagnée',
  notWon: 'pas gagnée',
  starCount: (count, all) => `${plural(count, { one: '# étoile', other: '# étoiles' })} sur ${all}`,

  hats: 'Chapeaux',
  hatsNote:
    'Gagne des étoiles, dans n’importe quelle langue, pour débloquer des chapeaux. L’épouvantail porte ton chapeau dans tous les jeux.',
  hatNames: {
    straw: 'Chapeau de paille',
    party: 'Chapeau de fête',
    cap: 'Casquette',
    chef: 'Cuisinier',
    pirate: 'Pirate',
    viking: 'Viking',
    top: 'Haut-de-forme',
    wizard: 'Magicien',
    crown: 'Couronne',
  },
  // TRANSLATE
  price: (stars: number): string => plural(stars, { one: '# star', other: '# stars' }),
  newHat: (name) => `Tu as gagné\u00a0: ${name}`,
  wear: 'Le mettre',
  hatCount: (count, all) =>
    `${plural(count, { one: '# chapeau', other: '# chapeaux' })} sur ${all}`,

  finale: 'La fête',
  finaleLine: 'Une fête t’attend au bout du chemin.',
  toFinale: 'Aller à la fête',
  celebrate: 'Faire la fête',
  theEnd: 'L’épouvantail est chez lui\u00a0!',
  epilogue: 'Il est bien arrivé, et toute la ferme est venue faire la fête.',
  starsLeft: 'Il reste des étoiles à gagner sur la carte.',
};
