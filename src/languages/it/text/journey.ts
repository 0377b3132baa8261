import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# errore', other: '# errori' });
const stars = (count: number): string => plural(count, { one: '# stella', other: '# stelle' });

export const journey: typeof english = {
  map: 'Mappa',
  stage: (number) => `Tappa ${number}`,
  locked: 'bloccata',
  // TRANSLATE
  terms: (limit: number, hints: number): string =>
    `Five words, ${limit} lives and ${plural(hints, { one: '# hint', other: '# hints' })}.`,
  // TRANSLATE
  advice: [
    'Get the scarecrow home! The words share their lives, and each solved word gives two back.',
    'For an extra star, make only a few misses.',
  ],
  initial: 'La prima lettera di ogni parola è già scoperta.',
  start: 'Inizia',
  again: 'Rigioca',
  resume: (word) => `Continua dalla parola ${word}`,
  clearFirst: (number) => `Prima supera la tappa ${number}`,

  word: 'Parola',
  // TRANSLATE
  hintsLeft: (count: number): string => plural(count, { one: 'Hint', other: 'Hints' }),
  // TRANSLATE
  parInFull: (count: number, par: number): string =>
    `You made ${misses(count)}. The goal was ${par === 0 ? 'no misses' : `${par} or fewer`}.`,
  // TRANSLATE
  refund: (count: number): string => plural(count, { one: '# life back', other: '# lives back' }),
  retry: 'Riprova',
  lastWord: (twist) => `Ultima parola: ${twist}`,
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
  ready: 'Via!',
  seconds: (count) => `${count} s`,

  toStars: 'Vedi le stelle',
  cleared: 'Tappa superata!',
  onTo: (name) => `Avanti: ${name}`,
  stars: 'Stelle',
  starFor: { cleared: 'Superata', par: 'Pochi errori', unaided: 'Senza indizi' },
  won: 'ottenuta',
  notWon: 'non ottenuta',
  starCount: (count, all) => `${stars(count)} su ${all}`,

  hats: 'Cappelli',
  hatsNote:
    'Raccogli stelle in qualsiasi lingua per vincere cappelli. Lo spaventapasseri indossa il tuo cappello in tutti i giochi.',
  hatNames: {
    straw: 'Di paglia',
    party: 'Da festa',
    cap: 'Berretto',
    chef: 'Da cuoco',
    pirate: 'Da pirata',
    viking: 'Elmo',
    top: 'Cilindro',
    wizard: 'Da mago',
    crown: 'Corona',
  },
  // TRANSLATE
  price: (stars: number): string => plural(stars, { one: '# star', other: '# stars' }),
  newHat: (name) => `Nuovo cappello: ${name}`,
  wear: 'Indossa',
  hatCount: (count, all) =>
    `${plural(count, { one: '# cappello', other: '# cappelli' })} su ${all}`,

  finale: 'La festa',
  finaleLine: 'In fondo alla strada ti aspetta una festa.',
  toFinale: 'Vai alla festa',
  celebrate: 'Festeggia',
  theEnd: 'Lo spaventapasseri è a casa!',
  epilogue: 'È sano e salvo, e tutta la fattoria è venuta a festeggiare.',
  starsLeft: 'Sulla mappa ci sono altre stelle da vincere.',
};
