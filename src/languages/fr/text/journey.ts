import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# erreur', other: '# erreurs' });

export const journey: typeof english = {
  map: 'Carte',
  stage: (number) => `Étape ${number}`,
  locked: 'à débloquer',
  terms: (limit, hints) =>
    `Cinq mots, ${plural(limit, { one: '# erreur permise', other: '# erreurs permises' })}, ${plural(hints, { one: '# indice', other: '# indices' })}.`,
  advice: [
    'Ramène l’épouvantail chez lui\u00a0! Les erreurs se cumulent, et chaque mot trouvé en efface deux.',
    'L’objectif, c’est le total d’erreurs de quelqu’un qui joue bien.',
  ],
  initial: 'La première lettre de chaque mot est donnée.',
  start: 'Commencer',
  again: 'Rejouer',
  resume: (word) => `Reprendre au mot ${word}`,
  clearFirst: (number) => `Finis d’abord l’étape ${number}`,

  word: 'Mot',
  hintsLeft: 'Indices',
  againstPar: (count, par) => `${misses(count)}, objectif ${par}`,
  parInFull: (count, par) => `${misses(count)} en tout. L’objectif est de ne pas dépasser ${par}.`,
  refund: (count) => `${misses(count)} en moins`,
  retry: 'Réessayer',
  lastWord: (twist) => `Dernier mot\u00a0: ${twist}`,
  twists: {
    vowels: {
      name: 'Voyelles en or',
      rule: 'Chaque voyelle coûte une erreur, même si elle est dans le mot. Avec «\u00a0Résoudre\u00a0», elles sont gratuites.',
    },
    slippery: {
      name: 'Mot caméléon',
      rule: 'Tant qu’il le peut, le mot esquive tes lettres en se changeant en un autre mot possible. Un indice l’en empêche.',
    },
    clock: {
      name: 'Contre la montre',
      rule: 'Dix secondes sans jouer, et c’est une erreur de plus.',
    },
  },
  withClock: 'Jouer contre la montre',
  ready: 'Lancer',
  seconds: (count) => `${count}\u00a0s`,

  toStars: 'Voir tes étoiles',
  cleared: 'Étape réussie\u00a0!',
  onTo: (name) => `Suite\u00a0: ${name}`,
  stars: 'Étoiles',
  starFor: { cleared: 'Réussie', par: 'Objectif tenu', unaided: 'Sans indice' },
  won: 'gagnée',
  notWon: 'pas gagnée',
  starCount: (count, all) => `${plural(count, { one: '# étoile', other: '# étoiles' })} sur ${all}`,

  hats: 'Chapeaux',
  hatsNote:
    'Les étoiles débloquent des chapeaux. L’épouvantail garde le sien dans les autres jeux.',
  hatNames: {
    straw: 'Classique',
    party: 'Cotillon',
    cap: 'Casquette',
    chef: 'Toque',
    pirate: 'Pirate',
    viking: 'Casque',
    top: 'Haut-de-forme',
    wizard: 'Magicien',
    crown: 'Couronne',
  },
  price: (stars) => plural(stars, { one: '# étoile', other: '# étoiles' }),
  newHat: (name) => `Nouveau chapeau\u00a0: ${name}`,
  wear: 'Le mettre',
  hatCount: (count, all) =>
    `${plural(count, { one: '# chapeau', other: '# chapeaux' })} sur ${all}`,
  eachLanguage: 'Chaque langue a son propre voyage. Toutes les étoiles comptent pour les chapeaux.',

  finale: 'Arrivée',
  finaleLine: 'Une fête t’attend au bout du chemin.',
  toFinale: 'Vers l’arrivée',
  celebrate: 'Fêter ça',
  theEnd: 'Le voilà enfin chez lui\u00a0!',
  epilogue: 'Il ne lui manque pas un brin de paille, et toute la ferme fait la fête.',
  starsLeft: 'Les autres étoiles t’attendent encore sur la carte.',
};
