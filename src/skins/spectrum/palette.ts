export const BLACK = '#000000';
export const BLUE = '#0000c0';
export const GREEN = '#00c000';
export const YELLOW = '#c0c000';
export const WHITE = '#c0c0c0';

/** Plain red is too dark to read on black. */
export const BRIGHT = {
  red: '#ff0000',
  yellow: '#ffff00',
  green: '#00ff00',
  cyan: '#00ffff',
  magenta: '#ff00ff',
  white: '#ffffff',
};

export const FESTIVE = Object.values(BRIGHT);
