import type { arcade as english } from '../../en/text/arcade.ts';
import { number } from './counts.ts';

export const arcade: typeof english = {
  intro: 'Tre giochi dell’era degli 8 bit e uno nuovo nello stesso stile.',
  bestScore: (score) => (score > 0 ? `Record: ${number(score)}` : 'Nessun record'),
  score: 'Punti',
  lives: 'Vite',
  level: 'Livello',
  words: 'Parole',
  best: 'Record',
  states: {
    waiting: 'Muovi e parti!',
    ready: 'Pronti!',
    running: 'Via!',
    paused: 'Pausa',
    dying: 'Preso!',
    cleared: 'Fine livello.',
    over: 'Fine partita',
  },
  result: (score, best) => `Punti: ${score}, record: ${best}`,
  resume: 'Continua',
  again: 'Rigioca',
  pause: 'Pausa',
  directions: { up: 'Su', left: 'Sinistra', down: 'Giù', right: 'Destra' },
  keys: 'Muoviti con le frecce, WASD o un gamepad. Esc mette in pausa.',
  speed: 'Lento',
  speedInFull: 'Ritmo lento',
  letters: (letters) => `Lettere nel labirinto: ${letters}`,
};
