import { optional } from '../optional.ts';
import type { Skin } from '../skin.ts';
import { Figure } from './Figure.tsx';
import './more-letters.css';

export const modern: Skin = {
  Figure,
  hasCandles: true,
  loadJourney: async () => (await import('./journey.tsx')).look,
  Confetti: optional(() => import('./Confetti.tsx')),
  loadMaze: async () => (await import('./maze.ts')).look,
  loadTunes: async () => (await import('./tunes.ts')).tuneFor,
};
