import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# erro', other: '# erros' });

export const journey: typeof english = {
  map: 'Mapa',
  stage: (number) => `Fase ${number}`,
  locked: 'bloqueada',
  // TRANSLATE
  terms: (limit: number, hints: number): string =>
    `Five words, ${limit} lives and ${plural(hints, { one: '# hint', other: '# hints' })}.`,
  // TRANSLATE
  advice: [
    'Get the scarecrow home! The words share their lives, and each solved word gives two back.',
    'For an extra star, make only a few misses.',
  ],
  initial: 'A primeira letra de cada palavra já aparece.',
  start: 'Começar',
  again: 'De novo',
  resume: (word) => `Continuar na palavra ${word}`,
  clearFirst: (number) => `Termine a fase ${number} primeiro`,

  word: 'Palavra',
  // TRANSLATE
  hintsLeft: (count: number): string => plural(count, { one: 'Hint', other: 'Hints' }),
  // TRANSLATE
  parInFull: (count: number, par: number): string =>
    `You made ${misses(count)}. The goal was ${par === 0 ? 'no misses' : `${par} or fewer`}.`,
  // TRANSLATE
  refund: (count: number): string => plural(count, { one: '# life back', other: '# lives back' }),
  retry: 'Tentar de novo',
  lastWord: (twist) => `Última palavra: ${twist}`,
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
  ready: 'Vamos!',
  seconds: (count) => `${count} s`,

  toStars: 'Ver estrelas',
  cleared: 'Fase concluída!',
  onTo: (name) => `A seguir: ${name}`,
  stars: 'Estrelas',
  starFor: { cleared: 'Concluída', par: 'Poucos erros', unaided: 'Sem dicas' },
  won: 'conquistada',
  notWon: 'não conquistada',
  starCount: (count, all) => `${count} de ${all} estrelas`,

  hats: 'Chapéus',
  hatsNote:
    'Junte estrelas em qualquer idioma para ganhar chapéus. O espantalho usa o seu chapéu em todos os jogos.',
  hatNames: {
    straw: 'De palha',
    party: 'De festa',
    cap: 'Boné',
    chef: 'De chef',
    pirate: 'De pirata',
    viking: 'Capacete',
    top: 'Cartola',
    wizard: 'De mago',
    crown: 'Coroa',
  },
  // TRANSLATE
  price: (stars: number): string => plural(stars, { one: '# star', other: '# stars' }),
  newHat: (name) => `Chapéu novo: ${name}`,
  wear: 'Usar',
  hatCount: (count, all) => `${count} de ${all} chapéus`,

  finale: 'A festa',
  finaleLine: 'No fim da estrada, uma festa espera por você.',
  toFinale: 'Ir para a festa',
  celebrate: 'Comemorar',
  theEnd: 'O espantalho chegou em casa!',
  epilogue: 'Ele está são e salvo, e a fazenda inteira veio comemorar.',
  starsLeft: 'Ainda há estrelas para ganhar no mapa.',
};
