import { DEFAULT_LANGUAGE, profileOf } from '../../languages/index.ts';
import type { Level } from './levels.ts';

/** A player sees the word once this share of its places is filled. */
const RECOGNISED = 0.7;

/** The misses of a player who tries letters in order of frequency until the word is plain. */
export function expectedMisses(keys: readonly string[], language: string): number {
  let found = 0;
  let misses = 0;
  for (const letter of profileOf(language).frequency ?? DEFAULT_LANGUAGE.frequency ?? '') {
    if (found >= keys.length * RECOGNISED) break;
    const before = found;
    for (const key of keys) if (key === letter) found += 1;
    if (found === before) misses += 1;
  }
  return misses;
}

export function levelOf(keys: readonly string[], language: string): Level {
  const misses = expectedMisses(keys, language);
  if (misses <= 4) return 'easy';
  return misses <= 8 ? 'medium' : 'hard';
}
