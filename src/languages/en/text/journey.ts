import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# miss', other: '# misses' });

export const journey = {
  map: 'Map',
  stage: (number: number): string => `Stage ${number}`,
  locked: 'not open yet',
  terms: (limit: number, hints: number): string =>
    `Five words, ${misses(limit)} allowed, ${plural(hints, { one: '# hint', other: '# hints' })}.`,
  advice: [
    'Bring him home! Misses carry over, and a solved word takes two back.',
    'Par is how many misses a good player makes in all.',
  ],
  initial: 'The first letter of each word shows.',
  start: 'Start',
  again: 'Play again',
  resume: (word: number): string => `Carry on with word ${word}`,
  clearFirst: (number: number): string => `Clear stage ${number} first`,

  word: 'Word',
  hintsLeft: 'Hints',
  againstPar: (count: number, par: number): string => `${count} missed in all, par ${par}`,
  parInFull: (count: number, par: number): string =>
    `${misses(count)} in all. Par for a good player is ${par}.`,
  refund: (count: number): string => `${misses(count)} back`,
  retry: 'Try again',
  lastWord: (twist: string): string => `Last word: ${twist}`,
  twists: {
    vowels: {
      name: 'Dear vowels',
      rule: 'A vowel costs a miss, even if it is in the word. In Solve they are free.',
    },
    slippery: {
      name: 'Slippery word',
      rule: 'For as long as it can, the word dodges your guesses by turning into another that fits. A hint pins it down.',
    },
    clock: {
      name: 'Against the clock',
      rule: 'Each time ten seconds pass without a guess, it costs a miss.',
    },
  },
  withClock: 'Play against the clock',
  ready: 'Ready',
  seconds: (count: number): string => `${count} s`,

  toStars: 'See your stars',
  cleared: 'Stage cleared!',
  onTo: (name: string): string => `Next: ${name}`,
  stars: 'Stars',
  starFor: { cleared: 'Cleared', par: 'Within par', unaided: 'No hint' },
  won: 'won',
  notWon: 'not won',
  starCount: (count: number, all: number): string => `${count} of ${all} stars`,

  hats: 'Hats',
  hatsNote: 'Stars win hats. He wears the one you pick in the other games too.',
  hatNames: {
    straw: 'Everyday',
    party: 'Party hat',
    cap: 'Cap',
    chef: 'Chef’s hat',
    pirate: 'Pirate hat',
    viking: 'Helmet',
    top: 'Top hat',
    wizard: 'Wizard’s hat',
    crown: 'Crown',
  },
  price: (stars: number): string => `${stars} stars`,
  newHat: (name: string): string => `A new hat: ${name}`,
  wear: 'Wear it',
  hatCount: (count: number, all: number): string => `${count} of ${all} hats`,
  eachLanguage: 'Each language has a journey of its own. The stars of all count for hats.',

  finale: 'Finale',
  finaleLine: 'At the end of the road, a party is waiting.',
  toFinale: 'To the finale',
  celebrate: 'Celebrate',
  theEnd: 'You brought him home!',
  epilogue: 'Not a straw is missing, and the whole farm is up to celebrate.',
  starsLeft: 'The other stars are still out there on the map.',
};
