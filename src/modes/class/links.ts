import * as v from 'valibot';
import { packLink, unpackLink, type LinkFault } from '../../formats/link.ts';
import { Count } from '../../formats/saves/round.ts';
import { PresetsSchema } from '../../formats/presets.ts';
import {
  LIST_VERSION,
  readList,
  versionFor,
  withoutHints,
  writeList,
} from '../../formats/theme-link.ts';
import { LIMITS } from '../../rules/round/round.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { MAX_ASSIGNED, type AssignedTerms, type WordResult } from './rules/assignment.ts';
import type { Markbook, Pupil } from './rules/marks.ts';
import { PlainId, PupilName, WordResults, Written } from './save.ts';

const Limit = v.picklist(LIMITS);
const Terms = v.object({ ...PresetsSchema.entries, limit: Limit });

export interface Assignment {
  theme: Theme;
  terms: AssignedTerms;
}

function readAssigned(text: string): [Theme, unknown] {
  const [theme, terms] = readList(text);
  v.parse(PlainId, theme.id);
  if (theme.words.length > MAX_ASSIGNED) throw new Error('The list is too long.');
  return [theme, terms];
}

export function writeAssignment({ theme, terms }: Assignment): string {
  return packLink('a', writeList(theme, terms), versionFor(theme, terms));
}

export function readAssignment(route: string): Assignment | LinkFault {
  return unpackLink(
    route,
    (text) => {
      const [theme, terms] = readAssigned(text);
      return { theme, terms: v.parse(Terms, terms) };
    },
    LIST_VERSION,
  );
}

const LOST = 16;
const HINTED = 32;

/** It carries its words too, so that any device of the teacher's can make sense of it. */
export function writeResult({ theme, terms }: Assignment, { id, name, outcomes }: Pupil): string {
  const codes = outcomes.map(
    ({ won, misses, hinted }) => misses + (won ? 0 : LOST) + (hinted ? HINTED : 0),
  );
  const bare = { ...withoutHints(theme), scene: undefined };
  const result = [terms.limit, id, name, codes];
  if (terms.play !== 'write') return packLink('r', writeList(bare, result));
  const written = outcomes.flatMap((outcome) => outcome.written ?? []);
  return packLink('r', writeList(bare, [...result, written]), LIST_VERSION);
}

/** A markbook with this one pupil in it. */
export function readResult(route: string): Markbook | LinkFault {
  return unpackLink(
    route,
    (text) => {
      const [theme, rest] = readAssigned(text);
      const [limit, id, name, codes, written] = v.parse(
        v.tuple([
          Limit,
          PlainId,
          PupilName,
          v.pipe(v.array(Count), v.length(theme.words.length)),
          v.optional(v.array(Written)),
        ]),
        rest,
      );
      const outcomes = codes.map((code): WordResult => ({
        misses: code % LOST,
        won: !(code & LOST),
        hinted: code >= HINTED,
        ...(written && code & LOST && { written: written.shift() }),
      }));
      return {
        theme,
        limit,
        ...(written && { writing: true }),
        route: '',
        pupils: [{ id, name, outcomes: v.parse(WordResults, outcomes) }],
      };
    },
    LIST_VERSION,
  );
}
