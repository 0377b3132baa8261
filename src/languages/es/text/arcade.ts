import type { arcade as english } from '../../en/text/arcade.ts';
import { number } from './counts.ts';

export const arcade: typeof english = {
  intro: 'Tres juegos de la era de los ocho bits y uno nuevo con el mismo espíritu.',
  bestScore: (score) => (score > 0 ? `Récord: ${number(score)}` : 'Sin récord'),
  score: 'Puntos',
  lives: 'Vidas',
  level: 'Nivel',
  words: 'Palabras',
  best: 'Récord',
  states: {
    waiting: '¡Muévete!',
    ready: '¡Atención!',
    running: '¡Ya!',
    paused: 'Pausa',
    dying: '¡Te pilló!',
    cleared: 'Fin de ronda.',
    over: 'Fin del juego',
  },
  result: (score, best) => `Puntos: ${score}, récord: ${best}`,
  resume: 'Seguir',
  again: 'Otra vez',
  pause: 'Pausa',
  directions: { up: 'Arriba', left: 'Izquierda', down: 'Abajo', right: 'Derecha' },
  keys: 'Muévete con las flechas, WASD o un mando. Pausa con Esc.',
  speed: 'Lento',
  speedInFull: 'Ritmo lento',
  letters: (letters) => `Letras del laberinto: ${letters}`,
};
