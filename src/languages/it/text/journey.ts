import type { journey as english } from '../../en/text/journey.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# errore', other: '# errori' });
const stars = (count: number): string => plural(count, { one: '# stella', other: '# stelle' });

export const journey: typeof english = {
  map: 'Mappa',
  stage: (number) => `Tappa ${number}`,
  locked: 'ancora chiusa',
  terms: (limit, hints) =>
    `Cinque parole, massimo ${misses(limit)}, ${plural(hints, { one: '# indizio', other: '# indizi' })}.`,
  advice: [
    'Riporta a casa lo spaventapasseri! Gli errori si sommano, ma ogni parola risolta ne toglie due.',
    'L’obiettivo è il totale di errori di chi gioca bene.',
  ],
  initial: 'La prima lettera di ogni parola è già scoperta.',
  start: 'Inizia',
  again: 'Rigioca',
  resume: (word) => `Continua: parola ${word}`,
  clearFirst: (number) => `Prima supera la tappa ${number}`,

  word: 'Parola',
  hintsLeft: 'Indizi',
  againstPar: (count, par) => `${misses(count)}, obiettivo ${par}`,
  parInFull: (count, par) => `${misses(count)} in tutto. L’obiettivo è non superare ${par}.`,
  refund: (count) => `${misses(count)} in meno`,
  retry: 'Riprova',
  lastWord: (twist) => `Ultima parola: ${twist}`,
  twists: {
    vowels: {
      name: 'Vocali costose',
      rule: 'Ogni vocale costa un errore, anche se è nella parola. Con «Risolvi» sono gratis.',
    },
    slippery: {
      name: 'Parola sfuggente',
      rule: 'Finché può, la parola schiva i tuoi tentativi trasformandosi in un’altra. Un indizio la blocca.',
    },
    clock: {
      name: 'Contro il tempo',
      rule: 'Dieci secondi senza un tentativo costano un errore, ogni volta.',
    },
  },
  withClock: 'Gioca contro il tempo',
  ready: 'Via!',
  seconds: (count) => `${count} s`,

  toStars: 'Vedi le stelle',
  cleared: 'Tappa superata!',
  onTo: (name) => `Avanti: ${name}`,
  stars: 'Stelle',
  starFor: { cleared: 'Superata', par: 'Obiettivo centrato', unaided: 'Senza indizi' },
  won: 'ottenuta',
  notWon: 'non ottenuta',
  starCount: (count, all) => `${stars(count)} su ${all}`,

  hats: 'Cappelli',
  hatsNote: 'Con le stelle vinci cappelli. Quello che scegli vale anche negli altri giochi.',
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
  eachLanguage:
    'Ogni lingua ha il suo viaggio. Per i cappelli contano le stelle di tutte le lingue.',

  finale: 'Finale',
  finaleLine: 'In fondo alla strada ti aspetta una festa.',
  toFinale: 'Vai al finale',
  celebrate: 'Festeggia',
  theEnd: 'L’hai riportato a casa!',
  epilogue: 'Non gli manca neanche un filo di paglia, e tutta la fattoria è in festa.',
  starsLeft: 'Le altre stelle ti aspettano sulla mappa.',
};
