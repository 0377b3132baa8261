import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# fallo', other: '# fallos' });

export const journey: typeof english = {
  map: 'Mapa',
  stage: (number) => `Etapa ${number}`,
  locked: 'bloqueada',
  terms: (limit, hints) =>
    `Cinco palabras, ${limit} vidas y ${plural(hints, { one: '# pista', other: '# pistas' })}.`,
  advice: [
    '¡Lleva al espantapájaros a casa! Las vidas son para toda la etapa, y cada palabra que aciertas te devuelve dos.',
    'Si tienes pocos fallos, ganas otra estrella.',
  ],
  initial: 'Te damos la primera letra de cada palabra.',
  start: 'Empezar',
  again: 'Otra vez',
  resume: (word) => `Continuar con la palabra ${word}`,
  clearFirst: (number) => `Completa antes la etapa ${number}`,

  word: 'Palabra',
  hintsLeft: (count) => plural(count, { one: 'Pista', other: 'Pistas' }),
  parInFull: (count, par) =>
    `${count ? `Has tenido ${misses(count)}` : 'No has tenido fallos'}. La meta era ${par === 0 ? 'no fallar' : `no pasar de ${par}`}.`,
  refund: (count) => plural(count, { one: 'Recuperas # vida', other: 'Recuperas # vidas' }),
  retry: 'Reintentar',
  lastWord: (twist) => `Última palabra: ${twist}`,
  twists: {
    vowels: {
      name: 'Vocales trampa',
      rule: 'Cada vocal (A, E, I, O, U) cuesta una vida, aunque esté en la palabra. Si tocas «Resolver», las vocales son gratis.',
    },
    slippery: {
      name: 'Palabra traviesa',
      rule: 'Esta palabra esquiva tus letras: mientras puede, se cambia por otra que también encaja.',
    },
    clock: {
      name: 'Contrarreloj',
      rule: 'Tienes diez segundos para elegir cada letra. Si tardas más, pierdes una vida.',
    },
  },
  withClock: 'Jugar contrarreloj (si no, con vocales trampa)',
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
  price: (stars) => plural(stars, { one: '# estrella', other: '# estrellas' }),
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
