import * as v from 'valibot';
import {
  MAX_ASSIGNED,
  MAX_PUPIL_NAME,
  type Outcome,
  type Sitting,
} from '../rules/hangman/assignment.ts';
import { LIMITS } from '../rules/hangman/round.ts';
import type { Markbook, Pupil } from '../rules/marks.ts';
import type { Theme } from '../rules/theme.ts';
import { Misses } from './learning.ts';
import { packLink, unpackLink, type LinkFault } from './link.ts';
import { firstVersion, type SaveFormat } from './save.ts';
import { Count, RoundSchema } from './saves.ts';
import { Presets, readList, withoutHints, writeList } from './theme-link.ts';
import { PLAIN_ID, ThemeSchema } from './theme-save.ts';

const Id = v.pipe(v.string(), v.regex(PLAIN_ID));
const Name = v.pipe(v.string(), v.maxLength(MAX_PUPIL_NAME));
const Limit = v.picklist(LIMITS);
const Outcomes = v.array(v.object({ won: v.boolean(), misses: Misses, hinted: v.boolean() }));

export const MARKBOOK_SAVE: SaveFormat<Markbook> = firstVersion(
  v.object({
    theme: ThemeSchema,
    limit: Count,
    route: v.string(),
    pupils: v.array(v.object({ id: Id, name: Name, outcomes: Outcomes })),
  }),
);

export const SITTING_SAVE: SaveFormat<Sitting> = firstVersion(
  v.object({ id: Id, name: Name, outcomes: Outcomes, round: v.nullable(RoundSchema) }),
);

const Terms = v.object({ ...Presets.entries, limit: Limit });

export interface Assignment {
  theme: Theme;
  terms: v.InferOutput<typeof Terms>;
}

function readAssigned(text: string): [Theme, unknown] {
  const [theme, terms] = readList(text);
  v.parse(Id, theme.id);
  if (theme.words.length > MAX_ASSIGNED) throw new Error('The list is too long.');
  return [theme, terms];
}

export function writeAssignment({ theme, terms }: Assignment): string {
  return packLink('a', writeList(theme, terms));
}

export function readAssignment(route: string): Assignment | LinkFault {
  return unpackLink(route, (text) => {
    const [theme, terms] = readAssigned(text);
    return { theme, terms: v.parse(Terms, terms) };
  });
}

const LOST = 16;
const HINTED = 32;

/** It carries its words too, so that any device of the teacher's can make sense of it. */
export function writeResult({ theme, terms }: Assignment, { id, name, outcomes }: Pupil): string {
  const codes = outcomes.map(
    ({ won, misses, hinted }) => misses + (won ? 0 : LOST) + (hinted ? HINTED : 0),
  );
  return packLink('r', writeList(withoutHints(theme), [terms.limit, id, name, codes]));
}

/** A markbook with this one pupil in it. */
export function readResult(route: string): Markbook | LinkFault {
  return unpackLink(route, (text) => {
    const [theme, rest] = readAssigned(text);
    const [limit, id, name, codes] = v.parse(
      v.tuple([Limit, Id, Name, v.pipe(v.array(Count), v.length(theme.words.length))]),
      rest,
    );
    const outcomes = codes.map((code): Outcome => ({
      misses: code % LOST,
      won: !(code & LOST),
      hinted: code >= HINTED,
    }));
    return {
      theme,
      limit,
      route: '',
      pupils: [{ id, name, outcomes: v.parse(Outcomes, outcomes) }],
    };
  });
}
