import type { Day } from '../../rules/days.ts';
import { newRound, status, type Puzzle, type Round, type Status } from '../../rules/round/round.ts';

/** What is kept of a day's round: a few bytes, so that years of them stay small. */
export interface Attempt {
  tried: string;
  hinted: boolean;
  status: Status;
}

/** The attempts in one language. */
export type Attempts = (day: Day) => Attempt | undefined;

export const attemptKey = (language: string, day: Day): string => `${language} ${day}`;

/** The list is fixed for ever and is gone through in order, so no word returns before all have come. */
export function entryFor<T>(list: readonly T[], day: Day): T | undefined {
  return list.at(day % list.length);
}

export function roundOf(puzzle: Puzzle, attempt: Attempt | undefined): Round {
  const round = newRound(puzzle, { limit: 6, helps: ['hint'] }, 0);
  return { ...round, tried: Array.from(attempt?.tried ?? ''), hinted: attempt?.hinted ?? false };
}

export function attemptOf(round: Round): Attempt {
  return { tried: round.tried.join(''), hinted: round.hinted, status: status(round) };
}

/** Today, unless yesterday's round is still going. */
export function currentDay(attempts: Attempts, today: Day): Day {
  const yesterday = attempts(today - 1);
  return yesterday?.status === 'playing' && yesterday.tried !== '' ? today - 1 : today;
}

/** Days won in a row up to today, which does not break it while it can still be won. */
export function streakOf(attempts: Attempts, today: Day): number {
  const statusOn = (day: Day) => attempts(day)?.status ?? 'playing';
  const last = statusOn(today) === 'playing' ? today - 1 : today;
  let streak = 0;
  while (statusOn(last - streak) === 'won') streak += 1;
  return streak;
}

/** Of two attempts at one day, a finished one counts before an unfinished one, and then one's own. */
export function mergeAttempts(mine: Attempt, theirs: Attempt): Attempt {
  return mine.status === 'playing' && theirs.status !== 'playing' ? theirs : mine;
}
