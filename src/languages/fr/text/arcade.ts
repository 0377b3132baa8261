import type { arcade as english } from '../../en/text/arcade.ts';
import { number } from './counts.ts';

export const arcade: typeof english = {
  intro: 'Trois jeux de l’époque 8\u00a0bits, et un nouveau dans le même esprit.',
  bestScore: (score) => (score > 0 ? `Record\u00a0: ${number(score)}` : 'Aucun score'),
  score: 'Score',
  lives: 'Vies',
  level: 'Niveau',
  words: 'Mots',
  best: 'Record',
  states: {
    waiting: 'À toi de bouger',
    ready: 'Prêts\u00a0?',
    running: 'Go\u00a0!',
    paused: 'Pause',
    dying: 'Attrapé\u00a0!',
    cleared: 'Fin de manche.',
    over: 'Fin de partie',
  },
  result: (score, best) => `Score ${score}, record ${best}`,
  resume: 'Continuer',
  again: 'Rejouer',
  pause: 'Pause',
  directions: { up: 'Haut', left: 'Gauche', down: 'Bas', right: 'Droite' },
  keys: 'Joue avec les flèches, ZQSD (WASD) ou une manette. Échap met en pause.',
  speed: 'Lent',
  speedInFull: 'Mode lent',
  letters: (letters) => `Lettres dans le labyrinthe\u00a0: ${letters}`,
};
