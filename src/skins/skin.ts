import type { ComponentType } from 'react';
import type { Note } from '../platform/audio/note.ts';
import type { Hat } from '../rules/hats.ts';
import type { RoundEvent } from '../rules/round/reducer.ts';
import type { MapPlan } from './map.ts';
import type { MazeLook } from './maze.ts';
import type { FigureState } from './figure.ts';

export interface Moment {
  /** The share of the word that shows. */
  found: number;
  /** Whether the next miss would lose the round. */
  lastChance?: boolean;
  /** Whether nobody is to be hanged or mourned. */
  gentle: boolean;
}

export type Tunes = (events: readonly RoundEvent[], moment: Moment) => Note[];

export interface JourneyLook {
  Map: ComponentType<MapPlan>;
  /** The hero's head. */
  Portrait: ComponentType<{ hat: Hat }>;
  Finale: ComponentType<Pick<FigureState, 'hat'>>;
}

/** A look with its sounds. Its stylesheet applies under `data-skin` on the root. */
export interface Skin {
  Figure: ComponentType<FigureState>;
  /** A scene alone, as on a theme's card.  */
  Scenery: ComponentType<Pick<FigureState, 'scene' | 'night'>>;
  /** The hero alone, standing. */
  Hero: ComponentType<Pick<FigureState, 'hat'>>;
  /** Whether its figure can show the misses as candles. */
  hasCandles: boolean;
  Confetti: ComponentType;
  loadJourney: () => Promise<JourneyLook>;
  tunes: Tunes;
  loadMaze: () => Promise<MazeLook>;
}
