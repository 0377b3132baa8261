import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# errore', other: '# errori' });
const stars = (count: number): string => plural(count, { one: '# stella', other: '# stelle' });

export const journey: typeof english = {
  map: 'Mappa',
  stage: (number) => `Tappa ${number}`,
  locked: 'bloccata',
  terms: (limit, hints) =>
    `Cinque parole, ${limit} vite e ${plural(hints, { one: '# indizio', other: '# indizi' })}.`,
  advice: [
    'Riporta a casa lo spaventapasseri! Le vite valgono per tutta la tappa, e ogni parola risolta te ne ridà due.',
    'Per una stella in più, fai pochi errori.',
  ],
  initial: 'La prima lettera di ogni parola è già scoperta.',
  start: 'Inizia',
  again: 'Rigioca',
  resume: (word) => `Continua dalla parola ${word}`,
  clearFirst: (number) => `Prima supera la tappa ${number}`,

  word: 'Parola',
  hintsLeft: (count) => plural(count, { one: 'Indizio', other: 'Indizi' }),
  parInFull: (count, par) =>
    `${count ? `Hai fatto ${misses(count)}` : 'Non hai fatto errori'}. L’obiettivo era ${par === 0 ? 'non farne nessuno' : `farne al massimo ${par}`}.`,
  refund: (count) => plural(count, { one: 'Recuperi # vita', other: 'Recuperi # vite' }),
  retry: 'Riprova',
  lastWord: (twist) => `Ultima parola: ${twist}`,
  twists: {
    vowels: {
      name: 'Vocali costose',
      rule: 'Ogni vocale (A, E, I, O, U) costa una vita, anche se è nella parola. Se tocchi «Risolvi», le vocali sono gratis.',
    },
    slippery: {
      name: 'Parola che scappa',
      rule: 'Questa parola schiva le tue lettere: finché può, si trasforma in un’altra che sta nelle stesse caselle.',
    },
    clock: {
      name: 'Contro il tempo',
      rule: 'Scegli una lettera ogni dieci secondi, altrimenti perdi una vita.',
    },
  },
  withClock: 'Gioca contro il tempo (altrimenti con le vocali costose)',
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
  price: stars,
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
