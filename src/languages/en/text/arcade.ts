import { number } from './counts.ts';

export const arcade = {
  intro: 'Three games from the days of eight bits, and a new one in their spirit.',
  bestScore: (score: number): string => (score > 0 ? `Best: ${number(score)}` : 'No score yet'),
  score: 'Score',
  lives: 'Lives',
  level: 'Level',
  words: 'Words',
  best: 'Best',
  states: {
    waiting: 'Steer to start',
    ready: 'Ready!',
    running: 'Go!',
    paused: 'Paused',
    dying: 'Caught!',
    cleared: 'Round over.',
    over: 'Game over',
  },
  result: (score: number, best: number): string => `Score ${score}, high score ${best}`,
  resume: 'Carry on',
  again: 'Play again',
  pause: 'Pause',
  directions: { up: 'Up', left: 'Left', down: 'Down', right: 'Right' },
  keys: 'Steer with the arrows, WASD or a gamepad. Escape pauses.',
  speed: 'Relaxed',
  speedInFull: 'Relaxed speed',
  letters: (letters: string): string => `Letters in the maze: ${letters}`,
};
