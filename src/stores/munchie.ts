import { freshSeed } from '../platform/seed.ts';
import type { MazeEvent } from '../rules/maze/life.ts';
import { start, tick, type Munchie } from '../rules/maze/munchie.ts';
import { createArcade, type Arcade } from './arcade.ts';

export const munchie: Arcade<Munchie, MazeEvent> = createArcade('munchie', tick);
munchie.load(start(freshSeed()));

export function playAgain(): void {
  munchie.load(start(freshSeed()));
  munchie.resume();
}
