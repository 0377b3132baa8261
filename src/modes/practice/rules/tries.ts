import type { Day } from '../../../rules/days.ts';

const TRIES_KEPT = 10;
/** A word that was on screen less long ago than this is still in the mind's eye. */
const JUST_SEEN_MS = 15 * 60_000;

/** A learner's first answer, each time that a word is asked. */
export interface Try {
  wordId: string;
  /** The spelling that was asked. An older try at a built-in word has none. */
  spelling?: string;
  /** In milliseconds since 1970. */
  at: number;
  day: Day;
  /** What was written, if that was wrong. It is empty for "Don't know". */
  written?: string;
  /** Whether the word had been on screen just before. */
  seen?: boolean;
}

export const isMiss = ({ written }: Pick<Try, 'written'>): boolean => written !== undefined;

/** The tries that prove something: misses, and right answers without a look. */
export const proofsIn = (tries: readonly Try[]): Try[] =>
  tries.filter((each) => isMiss(each) || !each.seen);

/** A try or a memory is evidence only for the spelling that was asked. */
export const isFor = (spelling: string | undefined, record: { spelling?: string }): boolean =>
  (record.spelling ?? spelling) === spelling;

export const afterLook = (next: Try, lookedAt: number): Try =>
  Math.abs(next.at - lookedAt) < JUST_SEEN_MS ? { ...next, seen: true } : next;

/** Every try of both lists once, the earliest first, and of each word only the latest. */
export function mergeTries(mine: readonly Try[], theirs: readonly Try[]): Try[] {
  const all = new Map([...theirs, ...mine].map((each) => [`${each.at} ${each.wordId}`, each]));
  const counts = new Map<string, number>();
  return [...all.values()]
    .sort((a, b) => b.at - a.at || (a.wordId < b.wordId ? -1 : 1))
    .filter(
      ({ wordId }) =>
        (counts.set(wordId, (counts.get(wordId) ?? 0) + 1).get(wordId) ?? 0) <= TRIES_KEPT,
    )
    .reverse();
}

/** Every round ends with its word on screen, so a try soon after another has seen it too. */
export function withTry(all: readonly Try[], next: Try): Try[] {
  // A try from a clock that was set ahead would count as the latest for ever.
  const tries = all.filter(({ day }) => day <= next.day + 1);
  const own = tries.filter((each) => each.wordId === next.wordId && isFor(next.spelling, each));
  const proof = proofsIn(own).at(-1);
  const last = own.at(-1)?.at ?? -Infinity;
  const tried = proof && !isMiss(proof) ? next : afterLook(next, last);
  // Later than the try before it, even on a clock that was set back.
  return mergeTries(tries, [{ ...tried, at: Math.max(next.at, last + 1) }]);
}
