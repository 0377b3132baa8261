import type { ComponentType } from 'react';
import type { Note } from '../platform/audio/note.ts';
import type { RoundEvent } from '../rules/round/reducer.ts';
import type { MazeLook } from './maze.ts';
import type { Scene } from './scene.ts';

export interface Moment {
  /** The share of the word that shows. */
  found: number;
  /** Whether nobody is to be hanged or mourned. */
  gentle: boolean;
}

export type Tunes = (events: readonly RoundEvent[], moment: Moment) => Note[];

/** A look with its sounds. Its stylesheet applies under `data-skin` on the root. */
export interface Skin {
  Figure: ComponentType<Scene>;
  Confetti: ComponentType;
  loadTunes: () => Promise<Tunes>;
  loadMaze: () => Promise<MazeLook>;
}
