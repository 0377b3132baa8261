import type { Skin } from '../skin.ts';
import { Confetti } from './Confetti.tsx';
import { Figure, Hero, Scenery } from './figures/Figure.tsx';
import { tuneFor } from './tunes.ts';
import './more-letters.css';

export const modern: Skin = {
  Figure,
  Scenery,
  Hero,
  hasCandles: true,
  loadJourney: async () => (await import('./journey/journey.tsx')).look,
  Confetti,
  loadMaze: async () => (await import('./maze.ts')).look,
  tunes: tuneFor,
};
