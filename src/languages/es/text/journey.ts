import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# fallo', other: '# fallos' });

export const journey: typeof english = {
  map: 'Mapa',
  stage: (number) => `Etapa ${number}`,
  locked: 'bloqueada',
  terms: (limit, hints) =>
    `Cinco palabras, hasta ${misses(limit)}, ${plural(hints, { one: '# pista', other: '# pistas' })}.`,
  advice: [
    '¡Lleva al espantapájaros a casa! Los fallos se acumulan, pero cada palabra acertada borra dos.',
    'La meta es el total de fallos de alguien que juega bien.',
  ],
  initial: 'Se ve la primera letra de cada palabra.',
  start: 'Empezar',
  again: 'Otra vez',
  resume: (word) => `Seguir en la palabra ${word}`,
  clearFirst: (number) => `Supera antes la etapa ${number}`,

  word: 'Palabra',
  hintsLeft: 'Pistas',
  againstPar: (count, par) => `${misses(count)} en total, meta ${par}`,
  parInFull: (count, par) => `${misses(count)} en total. La meta es no pasar de ${par}.`,
  refund: (count) => `${misses(count)} menos`,
  retry: 'Reintentar',
  lastWord: (twist) => `Última palabra: ${twist}`,
  twists: {
    vowels: {
      name: 'Vocales caras',
      rule: 'Cada vocal cuesta un fallo, aunque esté en la palabra. Con «Resolver» son gratis.',
    },
    slippery: {
      name: 'Palabra esquiva',
      rule: 'Mientras pueda, la palabra esquiva tus letras convirtiéndose en otra que encaje. Con una pista ya no se escapa.',
    },
    clock: {
      name: 'Contrarreloj',
      rule: 'Cada vez que pasas diez segundos sin probar una letra, sumas un fallo.',
    },
  },
  withClock: 'Jugar a contrarreloj',
  ready: 'Vamos',
  seconds: (count) => `${count} s`,

  toStars: 'Ver tus estrellas',
  cleared: '¡Etapa superada!',
  onTo: (name) => `Seguir: ${name}`,
  stars: 'Estrellas',
  starFor: { cleared: 'Superada', par: 'Meta lograda', unaided: 'Sin pistas' },
  won: 'conseguida',
  notWon: 'no conseguida',
  starCount: (count, all) => `${count} de ${all} estrellas`,

  hats: 'Sombreros',
  hatsNote: 'Con las estrellas ganas sombreros. Llevará el que elijas también en los demás juegos.',
  hatNames: {
    straw: 'De diario',
    party: 'De fiesta',
    cap: 'Gorra',
    chef: 'De chef',
    pirate: 'De pirata',
    viking: 'Casco',
    top: 'Chistera',
    wizard: 'De mago',
    crown: 'Corona',
  },
  price: (stars) => plural(stars, { one: '# estrella', other: '# estrellas' }),
  newHat: (name) => `Nuevo sombrero: ${name}`,
  wear: 'Ponérselo',
  hatCount: (count, all) => `${count} de ${all} sombreros`,
  eachLanguage:
    'Cada idioma tiene su propio viaje. Para los sombreros cuentan las estrellas de todos.',

  finale: 'Final',
  finaleLine: 'Al final del camino espera una fiesta.',
  toFinale: 'Ir al final',
  celebrate: 'Celebrar',
  theEnd: '¡Lo has llevado a casa!',
  epilogue: 'Ha llegado sano y salvo, y toda la granja está de fiesta.',
  starsLeft: 'Las demás estrellas te esperan en el mapa.',
};
