import { baseLanguage } from './index.ts';

import * as de from './de/homophones.ts';
import * as en from './en/homophones.ts';
import * as es from './es/homophones.ts';
import * as fr from './fr/homophones.ts';
import * as it from './it/homophones.ts';
import * as pt from './pt/homophones.ts';

interface Sounds {
  homophones: string;
  /** The other grammatical forms of a word that sound just like it. */
  formsOf?: (word: string) => string[];
}

const SOUNDS: Partial<Record<string, Sounds>> = { de, en, es, fr, it, pt };

const known = new Map<string, string[][]>();

function groupsIn(language: string): string[][] {
  const groups =
    known.get(language) ??
    (SOUNDS[language]?.homophones ?? '').split(/,\s/).map((group) => group.split('/'));
  known.set(language, groups);
  return groups;
}

/** The words that cannot be told from this one by ear. */
export function soundAlikes(word: string, tag: string): string[] {
  const [wanted, language] = [word.trim().replaceAll('’', "'"), baseLanguage(tag)];
  const holding = (spelling: string) =>
    groupsIn(language)
      .filter((group) => group.includes(spelling))
      .flatMap((group) => group.filter((each) => each !== spelling));
  // A list may have capitals where the dictionary has none.
  const found = [
    holding(wanted),
    holding(wanted.toLowerCase()),
    SOUNDS[language]?.formsOf?.(wanted) ?? [],
  ];
  return found.find(({ length }) => length > 0)?.filter((each) => each !== wanted) ?? [];
}
