import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# erro', other: '# erros' });

export const journey: typeof english = {
  map: 'Mapa',
  stage: (number) => `Fase ${number}`,
  locked: 'ainda bloqueada',
  terms: (limit, hints) =>
    `Cinco palavras, limite de ${misses(limit)}, ${plural(hints, { one: '# dica', other: '# dicas' })}.`,
  advice: [
    'Leve o espantalho para casa! Os erros se acumulam, e cada palavra certa apaga dois.',
    'A meta é o total de erros de quem joga bem.',
  ],
  initial: 'A primeira letra de cada palavra já aparece.',
  start: 'Começar',
  again: 'De novo',
  resume: (word) => `Continuar na palavra ${word}`,
  clearFirst: (number) => `Vença antes a fase ${number}`,

  word: 'Palavra',
  hintsLeft: 'Dicas',
  againstPar: (count, par) => `${misses(count)} ao todo, meta ${par}`,
  parInFull: (count, par) => `${misses(count)} ao todo. A meta é não passar de ${par}.`,
  refund: (count) => `${misses(count)} a menos`,
  retry: 'Tentar de novo',
  lastWord: (twist) => `Última palavra: ${twist}`,
  twists: {
    vowels: {
      name: 'Vogais caras',
      rule: 'Cada vogal conta como erro, mesmo que esteja na palavra. Em “Chutar”, elas saem de graça.',
    },
    slippery: {
      name: 'Palavra fujona',
      rule: 'Enquanto pode, a palavra foge dos seus palpites e vira outra que também se encaixa. Com uma dica, ela para de fugir.',
    },
    clock: {
      name: 'Contra o relógio',
      rule: 'Cada dez segundos sem palpite contam como um erro.',
    },
  },
  withClock: 'Jogar contra o relógio',
  ready: 'Vamos!',
  seconds: (count) => `${count} s`,

  toStars: 'Ver estrelas',
  cleared: 'Fase concluída!',
  onTo: (name) => `A seguir: ${name}`,
  stars: 'Estrelas',
  starFor: { cleared: 'Concluída', par: 'Na meta', unaided: 'Sem dica' },
  won: 'conquistada',
  notWon: 'não conquistada',
  starCount: (count, all) => `${count} de ${all} estrelas`,

  hats: 'Chapéus',
  hatsNote: 'Estrelas valem chapéus. O espantalho usa o que você escolher também nos outros jogos.',
  hatNames: {
    straw: 'De palha',
    party: 'De festa',
    cap: 'Boné',
    chef: 'De chef',
    pirate: 'De pirata',
    viking: 'Elmo',
    top: 'Cartola',
    wizard: 'De mago',
    crown: 'Coroa',
  },
  price: (stars) => plural(stars, { one: '# estrela', other: '# estrelas' }),
  newHat: (name) => `Chapéu novo: ${name}`,
  wear: 'Usar',
  hatCount: (count, all) => `${count} de ${all} chapéus`,
  eachLanguage: 'Cada idioma tem a sua jornada. As estrelas de todas valem para os chapéus.',

  finale: 'Final',
  finaleLine: 'No fim da estrada, tem festa esperando.',
  toFinale: 'Ver o final',
  celebrate: 'Festejar',
  theEnd: 'Enfim, em casa!',
  epilogue: 'Não falta nem uma palha, e a fazenda inteira veio festejar.',
  starsLeft: 'As outras estrelas ainda esperam por você no mapa.',
};
