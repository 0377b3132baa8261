import type { run as english } from '../../en/text/run.ts';
import { plural, words } from './counts.ts';

const points = (count: number): string => plural(count, { one: '# punto', other: '# punti' });

export const run: typeof english = {
  dare: 'Rischia ×3',
  dareTitle: (twist) => `Rischio: ${twist}`,
  dareTerms:
    'Indovina la prossima parola con questa regola e senza indizio, e vinci il triplo dei punti. Puoi sempre avere una lettera per una vita. Se non indovini la parola, la partita finisce. Rifiutare non costa niente.',
  accept: 'Ci sto!',
  over: 'Il tuo punteggio',
  place: (place) => (place === 1 ? 'La tua partita migliore' : `Numero ${place} nella tua top 5`),
  unplaced: 'Fuori dalla tua top 5',
  bestFive: (limit) => `La tua top 5 con ${limit} vite`,
  summary: (score, wins, limit) =>
    `${points(score)} per una serie di ${words(wins)}, con ${limit} vite`,
  points,
  unranked: 'Nella top 5 entrano solo le partite con difficoltà «Tutte»',
  bestWord: 'la tua parola migliore',
  lastWord: (place) => `La partita è finita alla parola ${place}`,
  toBeat: (score) => `Record: ${score}`,
  firstRun: 'Prima partita',
  stepUp: (multiplier, withHint) =>
    `Moltiplicatore ×${multiplier}${withHint ? ' e un altro indizio' : ''}`,
  halved: (lives) => `D’ora in poi, ${lives} vite per parola.`,
  sum: {
    word: 'Parola',
    misses: (count) => plural(count, { one: '# errore', other: '# errori' }),
    solve: (count) => plural(count, { one: '# casella', other: '# caselle' }),
    multiplier: 'Moltiplicatore',
    dare: 'Rischio',
    total: 'Punti',
  },
  reallyGiveUp: (score) => `Se rinunci, la partita finisce con ${points(score)}.`,
  endTitle: 'Vuoi terminare la partita?',
  endTerms: (score) =>
    `Se cambi le parole o il numero di vite, inizia una nuova partita. Il tuo risultato di ${points(score)} resta valido.`,
  end: 'Termina ora',
  finishFirst: 'Continua a giocare',
};
