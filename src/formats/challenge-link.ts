import * as v from 'valibot';
import { refusalOf, type Secret } from '../rules/round/secret.ts';
import { LanguageTag } from './language.ts';
import { packLink, unpackLink, type LinkFault } from './link.ts';

/** A word that can be played, as links and saves hold it. */
export const SecretTuple = v.pipe(
  v.tuple([v.string(), v.string(), LanguageTag]),
  v.transform(([word, hint, language]): Secret => ({ word, hint, language })),
  v.check((secret) => !refusalOf(secret)),
);

export const tupleOf = ({ word, hint, language }: Secret): string[] => [word, hint, language];

/** Version 1 of a challenge: one word, with no sender and no reply. */
export function writeChallenge(secret: Secret): string {
  return packLink('c', JSON.stringify(tupleOf(secret)));
}

export function readChallenge(route: string): Secret | LinkFault {
  return unpackLink(route, (text) => v.parse(SecretTuple, JSON.parse(text)));
}
