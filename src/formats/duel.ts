import * as v from 'valibot';
import { refusalOf, type Duel, type Secret } from '../rules/hangman/duel.ts';
import { packLink, unpackLink, type LinkFault } from './link.ts';
import { firstVersion, type SaveFormat } from './save.ts';
import { Count, RoundSchema } from './saves.ts';
import { LANGUAGES } from './settings.ts';

export const DUEL_SAVE: SaveFormat<Duel> = firstVersion(
  v.object({
    names: v.tuple([v.string(), v.string()]),
    scores: v.tuple([Count, Count]),
    setter: v.picklist([0, 1]),
    round: v.nullable(RoundSchema),
  }),
);

export function writeChallenge({ word, hint, language }: Secret): string {
  return packLink('c', JSON.stringify([word, hint, language]));
}

export function readChallenge(route: string): Secret | LinkFault {
  return unpackLink(route, (text) => {
    const [word, hint, language] = v.parse(
      v.tuple([v.string(), v.string(), v.picklist(LANGUAGES)]),
      JSON.parse(text),
    );
    if (refusalOf({ word, hint, language })) throw new Error('The word cannot be played.');
    return { word, hint, language };
  });
}
