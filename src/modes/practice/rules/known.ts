import type { Day } from '../../../rules/days.ts';
import { type Memory, type Standing, standingOf } from './memory.ts';
import { isFor, isMiss, proofsIn, type Try } from './tries.ts';

/** The least ready first. `seen` was right only after a look, and `faded` was known too long ago to be sure. */
export const READINESS = ['missed', 'seen', 'faded', 'new', 'known'] as const;
export type Readiness = (typeof READINESS)[number];

/** After this many days a right answer proves nothing, unless spaced review still trusts it. */
const FADING_DAYS = 14;

export interface WordProgress {
  tries: readonly Try[];
  readiness: Readiness;
  /** By spaced review, which goes on where there is no test. */
  standing: Standing;
  due: Day | undefined;
}

function readinessOf(tries: readonly Try[], standing: Standing, today: Day): Readiness {
  const [last, proof] = [tries.at(-1), proofsIn(tries).at(-1)];
  if (!last) return 'new';
  if (isMiss(last)) return 'missed';
  if (!proof || isMiss(proof)) return 'seen';
  return today - proof.day > FADING_DAYS && standing !== 'learning' && standing !== 'mastered'
    ? 'faded'
    : 'known';
}

/** Whether a word is known, for every screen. Takes all that is saved under the word's id, the earliest try first. */
export function progressOn(
  spelling: string,
  saved: { tries?: readonly Try[]; memory?: Memory },
  today: Day,
): WordProgress {
  const tries = (saved.tries ?? []).filter((each) => isFor(spelling, each));
  const memory = saved.memory && isFor(spelling, saved.memory) ? saved.memory : undefined;
  const standing = standingOf(memory, today);
  return { tries, standing, due: memory?.due, readiness: readinessOf(tries, standing, today) };
}

export const isKnown = ({ readiness }: WordProgress): boolean => readiness === 'known';
