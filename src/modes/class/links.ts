import * as v from 'valibot';
import { packLink, unpackLink, type LinkFault } from '../../formats/link.ts';
import { Count } from '../../formats/saves/round.ts';
import { PresetsSchema } from '../../formats/presets.ts';
import { readList, withoutHints, writeList } from '../../formats/theme-link.ts';
import { LIMITS } from '../../rules/round/round.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { MAX_ASSIGNED, type WordResult } from './rules/assignment.ts';
import type { Markbook, Pupil } from './rules/marks.ts';
import { PlainId, PupilName, WordResults } from './save.ts';

const Limit = v.picklist(LIMITS);
const Terms = v.object({ ...PresetsSchema.entries, limit: Limit });

export interface Assignment {
  theme: Theme;
  terms: v.InferOutput<typeof Terms>;
}

function readAssigned(text: string): [Theme, unknown] {
  const [theme, terms] = readList(text);
  v.parse(PlainId, theme.id);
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
  const bare = { ...withoutHints(theme), scene: undefined };
  return packLink('r', writeList(bare, [terms.limit, id, name, codes]));
}

/** A markbook with this one pupil in it. */
export function readResult(route: string): Markbook | LinkFault {
  return unpackLink(route, (text) => {
    const [theme, rest] = readAssigned(text);
    const [limit, id, name, codes] = v.parse(
      v.tuple([Limit, PlainId, PupilName, v.pipe(v.array(Count), v.length(theme.words.length))]),
      rest,
    );
    const outcomes = codes.map((code): WordResult => ({
      misses: code % LOST,
      won: !(code & LOST),
      hinted: code >= HINTED,
    }));
    return {
      theme,
      limit,
      route: '',
      pupils: [{ id, name, outcomes: v.parse(WordResults, outcomes) }],
    };
  });
}
