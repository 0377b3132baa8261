import { dateOf, type Day } from '../../../rules/days.ts';
import type { Attempt } from './attempt.ts';

/** The attempts in one language. */
export type Attempts = (day: Day) => Attempt | undefined;

export const attemptKey = (language: string, day: Day): string => `${language} ${day}`;

export const isOpen = (attempts: Attempts, day: Day): boolean =>
  (attempts(day)?.status ?? 'playing') === 'playing';

export const isBegun = (attempts: Attempts, day: Day): boolean =>
  attempts(day)?.status === 'playing';

/** Days won in a row up to today. Neither an open today nor an unfinished yesterday breaks it. */
export function streakOf(attempts: Attempts, today: Day): number {
  let streak = 0;
  for (let day = today; ; day -= 1) {
    const waits =
      day === today ? isOpen(attempts, day) : day === today - 1 && isBegun(attempts, day);
    if (attempts(day)?.status === 'won') streak += 1;
    else if (!waits) return streak;
  }
}

export const mondayOf = (day: Day): Day => day - ((dateOf(day).getUTCDay() + 6) % 7);
