import { hashOf } from '../hash.ts';
import { type Entry, isForChildren } from '../words/entry.ts';
import { articleOf, characters, keysIn, keysOf, LATIN, placesOf } from '../words/letters.ts';
import { newRound, type Puzzle, type Round } from './round.ts';

const KEYS = 10;
/** Even a long word has some keys that are wrong. */
const FEWEST_WRONG = 2;
const LONGEST = 6;

/** Which of the built-in words little ones get. */
export function suitsLittleOnes(entry: Entry, language: string): boolean {
  const { word, picture } = entry;
  const guessed = word.slice(articleOf(word, language).length);
  return (
    isForChildren(entry) &&
    Boolean(picture) &&
    /^\p{L}+$/u.test(guessed) &&
    characters(guessed).length <= LONGEST
  );
}

/** Hangman with the picture showing and only some of the keys. */
export function littleRound(puzzle: Puzzle, limit: number): Round {
  const { word, language, articles } = puzzle;
  const needed = new Set(keysOf(placesOf(word, language, articles)));
  // Wrong keys come from A to Z first, since children learn the other letters later.
  const rank = (key: string) =>
    hashOf(`${key} ${word} ${key}`) + (LATIN.includes(key) ? 0 : 2 ** 32);
  // A letter that shows in the article would be unfair as a wrong key.
  const shown = keysIn(word, language);
  const wrong = puzzle.keys.filter((key) => !shown.includes(key)).sort((a, b) => rank(a) - rank(b));
  const keys = [...needed, ...wrong.slice(0, Math.max(KEYS - needed.size, FEWEST_WRONG))].sort();
  return {
    ...newRound({ ...puzzle, keys }, { limit, helps: [] }, 0),
    kind: 'little',
    hinted: true,
  };
}
