import * as v from 'valibot';
import { packLink, unpackLink, type LinkFault } from '../../formats/link.ts';
import { PresetsSchema } from '../../formats/presets.ts';
import { LIST_VERSION, readList, writeList } from '../../formats/theme-link.ts';
import { LIMITS } from '../../rules/round/round.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { MAX_ASSIGNED, type AssignedTerms } from './rules/assignment.ts';
import type { Markbook } from './rules/marks.ts';
import { type Child, presentIn, type Roster } from './rules/roster.ts';
import { firstChildId, PlainId, PupilName } from './save.ts';

export const Limit = v.picklist(LIMITS);
const Terms = v.object({
  ...PresetsSchema.entries,
  limit: Limit,
  // Up to version 2 the names had no ids.
  names: v.optional(v.array(PupilName)),
  ids: v.optional(v.array(PlainId)),
});

export interface Assignment {
  theme: Theme;
  terms: AssignedTerms;
  /** For the pupils to tap, if the teacher chose to send them. */
  children?: Child[];
}

export function readAssigned(text: string): [Theme, unknown] {
  const [theme, terms] = readList(text);
  v.parse(PlainId, theme.id);
  if (theme.words.length > MAX_ASSIGNED) throw new Error('The list is too long.');
  return [theme, terms];
}

export function writeAssignment({ theme, terms, children }: Assignment): string {
  const [names, ids] = (['name', 'id'] as const).map((field) =>
    children?.map((child) => child[field]),
  );
  return packLink('a', writeList(theme, { ...terms, names, ids }), LIST_VERSION);
}

export function readAssignment(route: string): Assignment | LinkFault {
  function read(text: string): Assignment {
    const [theme, rest] = readAssigned(text);
    const { names, ids, ...terms } = v.parse(Terms, rest);
    const children = names?.map((name, at) => ({ id: ids?.[at] ?? firstChildId(name), name }));
    return { theme, terms, children };
  }
  return unpackLink(route, read, LIST_VERSION);
}

/** What a book's pupils were given. A book that a result started knows only its limit and kind of round. */
export function assignmentOf({ route, theme, limit, writing }: Markbook): Assignment {
  const sent = readAssignment(route);
  if (typeof sent === 'object') return sent;
  const known = LIMITS.find((each) => each === limit) ?? 9;
  return { theme, terms: { limit: known, figure: 'balloons', ...(writing && { play: 'write' }) } };
}

/** The names in an assignment's link follow the class's list. */
export function routeFor(book: Markbook, roster: Roster | undefined): string {
  const sent = assignmentOf(book);
  return sent.children
    ? writeAssignment({ ...sent, children: roster && presentIn(roster) })
    : book.route;
}
