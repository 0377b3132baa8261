import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# miss', other: '# misses' });

export const journey = {
  map: 'Map',
  stage: (number: number): string => `Stage ${number}`,
  locked: 'locked',
  terms: (limit: number, hints: number): string =>
    `Five words, ${limit} lives and ${plural(hints, { one: '# hint', other: '# hints' })}.`,
  advice: [
    'Get the scarecrow home! The words share their lives, and each solved word gives two back.',
    'For an extra star, make only a few misses.',
  ],
  initial: 'You get the first letter of each word.',
  start: 'Start',
  again: 'Play again',
  resume: (word: number): string => `Continue with word ${word}`,
  clearFirst: (number: number): string => `Finish stage ${number} first`,

  word: 'Word',
  hintsLeft: (count: number): string => plural(count, { one: 'Hint', other: 'Hints' }),
  parInFull: (count: number, par: number): string =>
    `You made ${misses(count)}. The goal was ${par === 0 ? 'no misses' : `${par} or fewer`}.`,
  refund: (count: number): string => plural(count, { one: '# life back', other: '# lives back' }),
  retry: 'Try again',
  lastWord: (twist: string): string => `Last word: ${twist}`,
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
  withClock: 'Play against the clock (or else with costly vowels)',
  ready: 'Ready',
  seconds: (count: number): string => `${count} s`,

  toStars: 'See your stars',
  cleared: 'Stage complete!',
  onTo: (name: string): string => `Next: ${name}`,
  stars: 'Stars',
  starFor: { cleared: 'Finished', par: 'Few misses', unaided: 'No hints' },
  won: 'won',
  notWon: 'not won',
  starCount: (count: number, all: number): string => `${count} of ${all} stars`,

  hats: 'Hats',
  hatsNote:
    'Collect stars in any language to win hats. The scarecrow wears your hat in every game.',
  hatNames: {
    straw: 'Straw hat',
    party: 'Party hat',
    cap: 'Cap',
    chef: 'Chef’s hat',
    pirate: 'Pirate hat',
    viking: 'Helmet',
    top: 'Top hat',
    wizard: 'Wizard’s hat',
    crown: 'Crown',
  },
  price: (stars: number): string => plural(stars, { one: '# star', other: '# stars' }),
  newHat: (name: string): string => `A new hat: ${name}`,
  wear: 'Wear it',
  hatCount: (count: number, all: number): string => `${count} of ${all} hats`,

  finale: 'The party',
  finaleLine: 'At the end of the road, a party is waiting.',
  toFinale: 'Go to the party',
  celebrate: 'Celebrate',
  theEnd: 'The scarecrow is home!',
  epilogue: 'He is safe and sound, and the whole farm has come to celebrate.',
  starsLeft: 'There are more stars to win on the map.',
};
