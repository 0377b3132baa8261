import * as v from 'valibot';
import { packLink, unpackLink, type LinkFault } from '../../formats/link.ts';
import { WORD_LANGUAGES } from '../../languages/index.ts';
import { refusalOf, type Secret } from './rules.ts';

export function writeChallenge({ word, hint, language }: Secret): string {
  return packLink('c', JSON.stringify([word, hint, language]));
}

export function readChallenge(route: string): Secret | LinkFault {
  return unpackLink(route, (text) => {
    const [word, hint, language] = v.parse(
      v.tuple([v.string(), v.string(), v.picklist(WORD_LANGUAGES)]),
      JSON.parse(text),
    );
    if (refusalOf({ word, hint, language })) throw new Error('The word cannot be played.');
    return { word, hint, language };
  });
}
