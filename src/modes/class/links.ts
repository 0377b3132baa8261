import * as v from 'valibot';
import { packLink, unpackLink, type LinkFault } from '../../formats/link.ts';
import { PresetsSchema } from '../../formats/presets.ts';
import { LIST_VERSION, readList, versionFor, writeList } from '../../formats/theme-link.ts';
import { LIMITS } from '../../rules/round/round.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { MAX_ASSIGNED, type AssignedTerms } from './rules/assignment.ts';
import { PlainId, PupilName } from './save.ts';

export const Limit = v.picklist(LIMITS);
const Terms = v.object({
  ...PresetsSchema.entries,
  limit: Limit,
  names: v.optional(v.array(PupilName)),
});

export interface Assignment {
  theme: Theme;
  terms: AssignedTerms;
  /** For the pupils to tap, if the teacher chose to send them. An older release passes them over. */
  names?: string[];
}

export function readAssigned(text: string): [Theme, unknown] {
  const [theme, terms] = readList(text);
  v.parse(PlainId, theme.id);
  if (theme.words.length > MAX_ASSIGNED) throw new Error('The list is too long.');
  return [theme, terms];
}

export function writeAssignment({ theme, terms, names }: Assignment): string {
  return packLink('a', writeList(theme, { ...terms, names }), versionFor(theme, terms));
}

export function readAssignment(route: string): Assignment | LinkFault {
  function read(text: string): Assignment {
    const [theme, rest] = readAssigned(text);
    const { names, ...terms } = v.parse(Terms, rest);
    return { theme, terms, names };
  }
  return unpackLink(route, read, LIST_VERSION);
}
