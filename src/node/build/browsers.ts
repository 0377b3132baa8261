import type { CSSOptions } from 'vite';

/** The oldest browsers that the game runs in. The build aims at them, and a test holds it to them. */
export const OLDEST_BROWSERS = {
  chrome: '111',
  edge: '111',
  firefox: '121',
  safari: '16.4',
  ios: '16.4',
} as const;

export const BUILD_TARGET: string[] = Object.entries(OLDEST_BROWSERS).map((each) => each.join(''));

/** Lightning CSS fills in the named media conditions of ui/frame/media.css. */
export const STYLES: CSSOptions = {
  transformer: 'lightningcss',
  lightningcss: { drafts: { customMedia: true } },
};
