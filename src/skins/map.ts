import type { Scene } from '../rules/words/scenes.ts';

export interface Point {
  x: number;
  y: number;
}

/** A road with stops, in units of which a stop takes about 100 by 100. */
export interface MapPlan {
  width: number;
  height: number;
  /** Row by row, to and fro. The last is the goal, which has no scene. */
  stops: (Point & {
    scene?: Scene;
    /** Set where an earlier stop has the scene's landmark: a path on a grid of 24. */ icon?: string;
  })[];
  /** The index of the last stop to which the road is open. */
  reached: number;
  night: boolean;
}
