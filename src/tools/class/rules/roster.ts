import type { Day } from '../../../rules/days.ts';
import {
  byId,
  type Changes,
  type Edited,
  lacking,
  mergeFields,
  mergeLists,
  withEdits,
} from '../../../rules/records.ts';
import { withoutMarks } from '../../../rules/words/letters.ts';
import { MAX_PUPIL_NAME } from './assignment.ts';
import { dayOfBook, type Markbook, type Result } from './marks.ts';

export const MAX_CLASS = 100;

export interface Child extends Edited {
  id: string;
  name: string;
  /** Set for a child who came after the class was made. */
  joined?: Day;
  /** A child who has left stays on the list, for the sake of her results. */
  left?: Day;
}

/** A class. Its assignments point to it, and their results to its children. */
export interface Roster extends Edited {
  id: string;
  name: string;
  children: Child[];
}

export function mergeRosters(mine: Roster, theirs: Roster, now: number): Roster {
  return {
    ...mergeFields(mine, theirs, ['name'], now),
    children: mergeLists(mine.children, theirs.children, (a, b) =>
      mergeFields(a, b, ['name', 'left'], now),
    ),
  };
}

export type RosterOp =
  | { type: 'rename'; name: string }
  | { type: 'add'; at: number; children: Child[] }
  | { type: 'edit'; id: string; changes: Changes<Pick<Child, 'name' | 'left'>> }
  | { type: 'remove'; ids: string[] };

export function changeRoster(roster: Roster, op: RosterOp, now: number): Roster {
  const { children } = roster;
  switch (op.type) {
    case 'rename':
      return withEdits(roster, { name: op.name }, now);
    case 'add':
      return {
        ...roster,
        children: children.toSpliced(op.at, 0, ...lacking(children, op.children)),
      };
    case 'edit':
      return {
        ...roster,
        children: children.map((each) =>
          each.id === op.id ? withEdits<Child>(each, op.changes, now) : each,
        ),
      };
    case 'remove':
      return { ...roster, children: children.filter(({ id }) => !op.ids.includes(id)) };
  }
}

export const presentIn = ({ children }: Roster): Child[] =>
  children.filter(({ left }) => left === undefined);

function wasInClass({ joined = -Infinity, left = Infinity }: Child, book: Markbook): boolean {
  const day = dayOfBook(book);
  return day === undefined || (joined <= day && day <= left);
}

/** For each result of a book, its child. A second result of one child may be somebody else's, and has none. */
export function ownersOf({ results }: Markbook, roster: Roster | undefined): (Child | undefined)[] {
  const free = byId(roster?.children ?? []);
  return results.map(({ child = '' }) => {
    const owner = free.get(child);
    free.delete(child);
    return owner;
  });
}

/** What each result of a book is called. A second Mia is "Mia (2)". */
export function namesOf(book: Markbook, roster: Roster | undefined): string[] {
  const children = byId(roster?.children ?? []);
  const owners = ownersOf(book, roster);
  // The child on the list keeps the plain name, whoever handed in first.
  const counts = new Map(owners.flatMap((owner) => (owner ? [[owner.name, 1]] : [])));
  return book.results.map((result, at) => {
    const { name } = children.get(result.child ?? '') ?? result;
    if (owners[at]) return name;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}

/** The children of whom there is no result. */
export function withoutResultIn(book: Markbook, roster: Roster): Child[] {
  const there = new Set(ownersOf(book, roster));
  return roster.children.filter((child) => !there.has(child));
}

/** The children whose result is still to come, and how many have handed theirs in. */
export function attendanceAt(
  book: Markbook,
  roster: Roster,
): { missing: Child[]; handedIn: number } {
  const without = withoutResultIn(book, roster);
  const missing = without.filter((child) => child.left === undefined && wasInClass(child, book));
  return { missing, handedIn: roster.children.length - without.length };
}

/** A name without what makes no difference: capitals, dots and spare spaces. */
export const plainName = (name: string): string =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\s.]+/g, ' ')
    .trim();

const roughName = (name: string): string => withoutMarks(plainName(name));

/** The one child that a typed name may mean. Accents count only if two names differ by them. */
export function likelyChild(children: readonly Child[], typed: string): Child | undefined {
  for (const form of [plainName, roughName]) {
    const wanted = form(typed);
    const [first, second] = children.filter(({ name }) => form(name) === wanted);
    if (first) return second ? undefined : first;
  }
  return undefined;
}

export interface Suggestion {
  result: Result;
  child: Child;
}

/** Whose results those with a typed name may be. It takes the teacher to confirm them. */
export function suggestionsFor(book: Markbook, roster: Roster): Suggestion[] {
  const listed = byId(roster.children);
  const missing = new Set(withoutResultIn(book, roster));
  const inClass = roster.children.filter((child) => wasInClass(child, book));
  const found = book.results.flatMap((result) => {
    const child = listed.has(result.child ?? '') ? undefined : likelyChild(inClass, result.name);
    // "Ben" may as well be "Ben 2" or "Ben K.".
    const namesake = inClass.some(({ name }) =>
      plainName(name).startsWith(`${plainName(result.name)} `),
    );
    return child && missing.has(child) && !namesake ? { result, child } : [];
  });
  // Two results under one name are two children, and there is no telling which is which.
  return found.filter(({ child }) => found.filter((other) => other.child === child).length === 1);
}

/** A name that no other child of the class has. A second Mia is "Mia 2". */
export function freeName(name: string, taken: readonly { name: string }[]): string {
  const used = new Set(taken.map((child) => plainName(child.name)));
  let free = name;
  for (let number = 2; used.has(plainName(free)); number += 1)
    free = `${name.slice(0, MAX_PUPIL_NAME - 4)} ${number}`;
  return free;
}
