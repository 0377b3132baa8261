import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# erreur', other: '# erreurs' });

export const journey: typeof english = {
  map: 'Carte',
  stage: (number) => `Étape ${number}`,
  locked: 'à débloquer',
  terms: (limit, hints) =>
    `Cinq mots, ${limit}\u00a0vies et ${plural(hints, { one: '# indice', other: '# indices' })}.`,
  advice: [
    'Ramène l’épouvantail chez lui\u00a0! Tes vies servent pour tous les mots, et chaque mot trouvé t’en rend deux.',
    'Pour gagner une étoile de plus, fais peu d’erreurs.',
  ],
  initial: 'La première lettre de chaque mot est donnée.',
  start: 'Commencer',
  again: 'Rejouer',
  resume: (word) => `Reprendre au mot ${word}`,
  clearFirst: (number) => `Finis d’abord l’étape ${number}`,

  word: 'Mot',
  hintsLeft: (count) => plural(count, { one: 'Indice', other: 'Indices' }),
  parInFull: (count, par) =>
    `${count ? `Tu as fait ${misses(count)}` : 'Tu n’as fait aucune erreur'}. L’objectif était de ${par === 0 ? 'n’en faire aucune' : `ne pas en faire plus de ${par}`}.`,
  refund: (count) => plural(count, { one: '# vie récupérée', other: '# vies récupérées' }),
  retry: 'Réessayer',
  lastWord: (twist) => `Dernier mot\u00a0: ${twist}`,
  twists: {
    vowels: {
      name: 'Voyelles payantes',
      rule: 'Chaque voyelle (A, E, I, O, U) coûte une vie, même si elle est dans le mot. Avec le bouton «\u00a0Répondre\u00a0», les voyelles sont gratuites.',
    },
    slippery: {
      name: 'Mot caméléon',
      rule: 'Tant qu’il le peut, ce mot se change en un autre mot possible pour échapper à tes lettres.',
    },
    clock: {
      name: 'Contre la montre',
      rule: 'Choisis une lettre toutes les dix secondes, sinon tu perds une vie.',
    },
  },
  withClock: 'Jouer contre la montre (sinon, avec les voyelles payantes)',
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
  price: (stars) => plural(stars, { one: '# étoile', other: '# étoiles' }),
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
