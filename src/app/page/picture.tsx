import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { LIMITS } from '../../rules/round/round.ts';
import type { Scene } from '../../rules/words/scenes.ts';
import { AT_REST } from '../../skins/figure.ts';
import { Foreground, Scenery } from '../../skins/modern/figures/Figure.tsx';

// Runs at build time. The page gets its picture from the same components as the app.

/** The markup of the usual picture: the scarecrow in his straw hat, with six lives. */
export interface PagePicture {
  day: string;
  night: string;
  /** By the number of misses. The last is the lost round. */
  figures: string[];
  won: string;
}

// The content security policy allows no style attributes, and these only time animations.
const markupOf = (node: ReactNode): string =>
  renderToStaticMarkup(node).replace(/ style="[^"]*"/g, '');

export function pagePicture(scene: Scene): PagePicture {
  const limit = LIMITS[0];
  const state = { ...AT_REST, scene, limit };
  return {
    day: markupOf(<Scenery {...state} />),
    night: markupOf(<Scenery {...state} night />),
    figures: Array.from({ length: limit + 1 }, (_, misses) =>
      markupOf(
        <Foreground {...state} misses={misses} status={misses < limit ? 'playing' : 'lost'} />,
      ),
    ),
    won: markupOf(<Foreground {...state} status="won" />),
  };
}
