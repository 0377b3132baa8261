import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# erro', other: '# erros' });

export const journey: typeof english = {
  map: 'Mapa',
  stage: (number) => `Fase ${number}`,
  locked: 'bloqueada',
  terms: (limit, hints) =>
    `Cinco palavras, ${limit} vidas e ${plural(hints, { one: '# dica', other: '# dicas' })}.`,
  advice: [
    'Leve o espantalho para casa! As vidas valem para a fase toda, e cada palavra certa devolve duas.',
    'Para ganhar mais uma estrela, erre pouco.',
  ],
  initial: 'A primeira letra de cada palavra já aparece.',
  start: 'Começar',
  again: 'De novo',
  resume: (word) => `Continuar na palavra ${word}`,
  clearFirst: (number) => `Termine a fase ${number} primeiro`,

  word: 'Palavra',
  hintsLeft: (count) => plural(count, { one: 'Dica', other: 'Dicas' }),
  parInFull: (count, par) =>
    `Você ${count === 0 ? 'não errou' : `teve ${misses(count)}`}. A meta era ${par === 0 ? 'não errar' : `ter no máximo ${misses(par)}`}.`,
  refund: (count) => plural(count, { one: '# vida de volta', other: '# vidas de volta' }),
  retry: 'Tentar de novo',
  lastWord: (twist) => `Última palavra: ${twist}`,
  twists: {
    vowels: {
      name: 'Vogais caras',
      rule: 'Cada vogal (A, E, I, O, U) custa uma vida, mesmo que esteja na palavra. Quando você toca em “Chutar”, as vogais saem de graça.',
    },
    slippery: {
      name: 'Palavra fujona',
      rule: 'Esta palavra foge dos seus palpites: enquanto puder, ela vira outra que também se encaixa.',
    },
    clock: {
      name: 'Contra o relógio',
      rule: 'Escolha uma letra a cada dez segundos. Se demorar mais, você perde uma vida.',
    },
  },
  withClock: 'Jogar contra o relógio (senão, com vogais caras)',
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
  price: (stars) => plural(stars, { one: '# estrela', other: '# estrelas' }),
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
