import font from 'virtual:pixel-font';
import { Rain, type Paint } from '../Rain.tsx';
import type { Skin } from '../skin.ts';
import { Figure, Hero, Scenery } from './Figure.tsx';
import { FESTIVE } from './palette.ts';
import { tuneFor } from './tunes.ts';
import './tokens.css';
import './round.css';
import './keywords.css';

// From bytes, so that it is there the moment the skin is.
document.fonts.add(
  new FontFace(
    'Hangman Pixel',
    Uint8Array.from(atob(font), (byte) => byte.charCodeAt(0)),
  ),
);

const paint: Paint = (pen, { x, y }, colour, size) => {
  const block = Math.round(size * 0.75);
  pen.fillStyle = FESTIVE[colour] ?? '';
  pen.fillRect(x - (x % block), y - (y % block), block, block);
};

export const spectrum: Skin = {
  Figure,
  Scenery,
  Hero,
  hasCandles: false,
  loadJourney: async () => (await import('./journey.tsx')).look,
  Confetti: () => <Rain paint={paint} />,
  loadMaze: async () => (await import('./maze.ts')).look,
  tunes: tuneFor,
};
