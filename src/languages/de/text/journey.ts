import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

export const journey: typeof english = {
  map: 'Karte',
  stage: (number) => `Etappe ${number}`,
  locked: 'gesperrt',
  // TRANSLATE
  terms: (limit: number, hints: number): string =>
    `Five words, ${limit} lives and ${plural(hints, { one: '# hint', other: '# hints' })}.`,
  // TRANSLATE
  advice: [
    'Get the scarecrow home! The words share their lives, and each solved word gives two back.',
    'For an extra star, make only a few misses.',
  ],
  initial: 'Du siehst von jedem Wort den ersten Buchstaben.',
  start: 'Los geht’s',
  again: 'Noch einmal',
  resume: (word) => `Weiter mit Wort ${word}`,
  clearFirst: (number) => `Schaff erst Etappe ${number}`,

  word: 'Wort',
  // TRANSLATE
  hintsLeft: (count: number): string => plural(count, { one: 'Hint', other: 'Hints' }),
  // TRANSLATE
  parInFull: (count: number, par: number): string =>
    `You made ${count}. The goal was ${par === 0 ? 'no misses' : `${par} or fewer`}.`,
  // TRANSLATE
  refund: (count: number): string => plural(count, { one: '# life back', other: '# lives back' }),
  retry: 'Neuer Versuch',
  lastWord: (twist) => `Letztes Wort: ${twist}`,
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
  ready: 'Bereit',
  seconds: (count) => `${count} s`,

  toStars: 'Sterne ansehen',
  cleared: 'Etappe geschafft!',
  onTo: (name) => `Weiter: ${name}`,
  stars: 'Sterne',
  starFor: { cleared: 'Geschafft', par: 'Wenige Fehler', unaided: 'Ohne Tipp' },
  won: 'gewonnen',
  notWon: 'nicht gewonnen',
  starCount: (count, all) => `${count} von ${all} Sternen`,

  hats: 'Hüte',
  hatsNote:
    'Sammle Sterne und gewinne Hüte, egal in welcher Sprache. Die Vogelscheuche trägt deinen Hut in jedem Spiel.',
  hatNames: {
    straw: 'Strohhut',
    party: 'Partyhut',
    cap: 'Kappe',
    chef: 'Kochmütze',
    pirate: 'Piratenhut',
    viking: 'Helm',
    top: 'Zylinder',
    wizard: 'Zauberhut',
    crown: 'Krone',
  },
  // TRANSLATE
  price: (stars: number): string => plural(stars, { one: '# star', other: '# stars' }),
  newHat: (name) => `Ein neuer Hut: ${name}`,
  wear: 'Aufsetzen',
  hatCount: (count, all) => `${count} von ${all} Hüten`,

  finale: 'Das Fest',
  finaleLine: 'Am Ende des Wegs wartet ein Fest.',
  toFinale: 'Zum Fest',
  celebrate: 'Feiern',
  theEnd: 'Die Vogelscheuche ist zu Hause!',
  epilogue: 'Sie ist gut angekommen, und der ganze Bauernhof feiert mit.',
  starsLeft: 'Auf der Karte kannst du noch mehr Sterne gewinnen.',
};
