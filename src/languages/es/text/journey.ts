import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# fallo', other: '# fallos' });

export const journey: typeof english = {
  map: 'Mapa',
  stage: (number) => `Etapa ${number}`,
  locked: 'bloqueada',
  // TRANSLATE
  terms: (limit: number, hints: number): string =>
    `Five words, ${limit} lives and ${plural(hints, { one: '# hint', other: '# hints' })}.`,
  // TRANSLATE
  advice: [
    'Get the scarecrow home! The words share their lives, and each solved word gives two back.',
    'For an extra star, make only a few misses.',
  ],
  initial: 'Te damos la primera letra de cada palabra.',
  start: 'Empezar',
  again: 'Otra vez',
  resume: (word) => `Continuar con la palabra ${word}`,
  clearFirst: (number) => `Completa antes la etapa ${number}`,

  word: 'Palabra',
  // TRANSLATE
  hintsLeft: (count: number): string => plural(count, { one: 'Hint', other: 'Hints' }),
  // TRANSLATE
  parInFull: (count: number, par: number): string =>
    `You made ${misses(count)}. The goal was ${par === 0 ? 'no misses' : `${par} or fewer`}.`,
  // TRANSLATE
  refund: (count: number): string => plural(count, { one: '# life back', other: '# lives back' }),
  retry: 'Reintentar',
  lastWord: (twist) => `Última palabra: ${twist}`,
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
  ready: 'Vamos',
  seconds: (count) => `${count} s`,

  toStars: 'Ver tus estrellas',
  cleared: '¡Etapa completada!',
  onTo: (name) => `Siguiente: ${name}`,
  stars: 'Estrellas',
  starFor: { cleared: 'Completada', par: 'Pocos fallos', unaided: 'Sin pistas' },
  won: 'conseguida',
  notWon: 'no conseguida',
  starCount: (count, all) => `${count} de ${all} estrellas`,

  hats: 'Sombreros',
  hatsNote:
    'Consigue estrellas en cualquier idioma para ganar sombreros. El espantapájaros lleva tu sombrero en todos los juegos.',
  hatNames: {
    straw: 'De paja',
    party: 'De fiesta',
    cap: 'Gorra',
    chef: 'De chef',
    pirate: 'De pirata',
    viking: 'Casco',
    top: 'De copa',
    wizard: 'De mago',
    crown: 'Corona',
  },
  // TRANSLATE
  price: (stars: number): string => plural(stars, { one: '# star', other: '# stars' }),
  newHat: (name) => `Nuevo sombrero: ${name}`,
  wear: 'Ponérselo',
  hatCount: (count, all) => `${count} de ${all} sombreros`,

  finale: 'La fiesta',
  finaleLine: 'Al final del camino te espera una fiesta.',
  toFinale: 'Ir a la fiesta',
  celebrate: 'Celebrar',
  theEnd: '¡El espantapájaros está en casa!',
  epilogue: 'Ha llegado sano y salvo, y toda la granja está de fiesta.',
  starsLeft: 'Aún puedes ganar más estrellas en el mapa.',
};
