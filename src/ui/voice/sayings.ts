import type { Saying } from '../../platform/speech.ts';
import type { Puzzle } from '../../rules/round/round.ts';

export const wordOf = ({ word, language }: Puzzle): Saying => ({ text: word, language });

export const hintOf = ({ hint, hintLanguage, language }: Puzzle): Saying => ({
  text: hint,
  language: hintLanguage ?? language,
});

/** In lower case, or Apple's voices would say "capital" first. */
export const letterOf = ({ language }: Puzzle, key: string): Saying => ({
  text: key.toLocaleLowerCase(language),
  language,
});
