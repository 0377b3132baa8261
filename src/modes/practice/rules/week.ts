import type { Day } from '../../../rules/days.ts';
import { READINESS, type WordProgress } from './known.ts';
import { isMiss, proofsIn } from './tries.ts';

// A short list on its way to a test: which words are known, and which to practise today.

/** A list up to this long is practised as a whole, and a longer one only if it has a test. */
const SHORT_LIST = 30;
/** More words than this cannot all be met in one day. */
export const LONGEST_LIST = 100;

/** Before a distant test, a known word is asked again after this many days. */
const REFRESH_DAYS = 5;

/** Whether words are practised as a week's list, and not by spaced review alone. */
export const isWeekList = (size: number, test: Day | undefined, today: Day): boolean =>
  size <= SHORT_LIST || (size <= LONGEST_LIST && test !== undefined && test >= today);

/** New and weak words come every day, and all words on the eve of the test. Each comes once a day. */
export function isForToday(
  { tries, readiness, standing }: WordProgress,
  today: Day,
  test: Day | undefined,
): boolean {
  const last = tries.at(-1)?.day ?? -Infinity;
  if (last === today) return false;
  // A missed word has to be right twice before it rests.
  if (readiness !== 'known' || proofsIn(tries).slice(-2).some(isMiss)) return true;
  if (test === undefined || test < today) return standing === 'due';
  return today >= test - 1 ? last < test - 1 : today - last >= REFRESH_DAYS;
}

export function weakestFirst<W extends WordProgress>(words: readonly W[]): W[] {
  const rank = ({ readiness }: W) => READINESS.indexOf(readiness);
  const misses = ({ tries }: W) => tries.filter(isMiss).length;
  return words.toSorted((a, b) => rank(a) - rank(b) || misses(b) - misses(a));
}

/** The next day with something to practise. While a test lies ahead, a day after it is not worth naming. */
export function nextPractice(
  words: readonly WordProgress[],
  today: Day,
  test: Day | undefined,
): Day | undefined {
  const days = test !== undefined && test >= today ? test - today : 90;
  return Array.from({ length: days }, (_, ahead) => today + ahead + 1).find((day) =>
    words.some((word) =>
      isForToday({ ...word, standing: (word.due ?? 0) <= day ? 'due' : 'learning' }, day, test),
    ),
  );
}
