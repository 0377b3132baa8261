import { withoutMarks } from '../../../rules/words/letters.ts';
import type { Markbook } from './marks.ts';

export const MAX_CLASS = 100;

/** A class. Its assignments point to it, and their results find their child by name. */
export interface Roster {
  id: string;
  name: string;
  pupils: string[];
}

const HEADER = /^((first|last|sur|vor|nach)?name[ns]?|first|last|(pré)?noms?|nombres?|nom[ei]s?)$/i;
const isHeader = (line: string): boolean => line.split(/[ ,;]+/).every((part) => HEADER.test(part));

/** A list of names as it is pasted: one to a line, or all in a row. A second Mia is "Mia 2". */
export function readNames(text: string): string[] {
  const lines = text
    .normalize('NFC')
    .trim()
    .split(/[\r\n]+/);
  // "Müller, Mia" on every line is one child a line.
  const paired =
    lines.length > (text.includes('\t') ? 1 : 2) &&
    lines.every((line) => line.split(/[,;\t]/).filter((part) => /\p{L}/u.test(part)).length <= 2) &&
    !lines.some((line) => /[,;]\s*$/.test(line));
  const names = (paired ? lines : lines.flatMap((line) => line.split(/[,;\t]/)))
    .map((name) => name.replace(/^[^\p{L}]+|[\s,;"]+$/gu, '').replace(/\s+/g, ' '))
    .filter((name, index) => name !== '' && (index > 0 || !isHeader(name)));
  const taken = new Set<string>();
  return names.map((name) => {
    let free = name;
    for (let number = 2; taken.has(exactly(free)); number += 1) free = `${name} ${number}`;
    taken.add(exactly(free));
    return free;
  });
}

const exactly = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s.]+/g, ' ')
    .trim();
const roughly = (name: string): string => withoutMarks(exactly(name));

/** Finds the child that a typed name means. Capitals do not count, nor do accents unless two differ by them. */
export function childFinder(pupils: readonly string[]): (typed: string) => string | undefined {
  const exact = new Map(pupils.map((name) => [exactly(name), name]));
  const rough = new Map<string, string | undefined>();
  for (const name of pupils) rough.set(roughly(name), rough.has(roughly(name)) ? undefined : name);
  return (typed) => exact.get(exactly(typed)) ?? rough.get(roughly(typed));
}

/** For each result of a book, its child. A second one under a child's name may be a namesake's, and has none. */
export function ownersOf(book: Markbook, { pupils }: Roster): (string | undefined)[] {
  const find = childFinder(pupils);
  const found = book.pupils.map(({ name }) => find(name));
  return found.map((child, index) => (found.indexOf(child) === index ? child : undefined));
}

/** The children of whom there is no result. */
export function missingFrom(book: Markbook, roster: Roster): string[] {
  const there = new Set(ownersOf(book, roster));
  return roster.pupils.filter((name) => !there.has(name));
}

/** Names that an edit has corrected, old to new: those that kept their line and their beginning. */
export function correctionsIn(
  before: readonly string[],
  after: readonly string[],
): Map<string, string> {
  const start = (name: string) => roughly(name).slice(0, 2);
  return new Map(
    before.flatMap((old, line) => {
      const now = after[line] ?? '';
      return !after.includes(old) && !before.includes(now) && start(old) === start(now)
        ? [[old, now]]
        : [];
    }),
  );
}

/** No name is lost. */
export function mergeRosters(mine: Roster, theirs: Roster): Roster {
  return { ...mine, pupils: [...new Set([...mine.pupils, ...theirs.pupils])] };
}
