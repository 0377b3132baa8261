import type { Saying } from '../../platform/audio/speech.ts';
import type { Puzzle } from '../../rules/round/round.ts';
import { answersOf } from '../../rules/words/answers.ts';
import { wholeSentence } from '../../rules/words/sentence.ts';
import { loadMedia } from '../../stores/media-source.ts';

export const wordOf = ({ word, recording, language, variety = language }: Puzzle): Saying => ({
  ...(recording && { recorded: () => loadMedia(recording) }),
  // Of `sofa/couch` a voice would read the slash too.
  text: answersOf(word).join(', '),
  language: variety,
});

export const hintOf = ({ hint, hintLanguage, language, variety }: Puzzle): Saying => ({
  text: hint,
  language: hintLanguage ?? variety ?? language,
});

/** As in school: the word, a sentence with it, and the word again. */
export function dictationOf(puzzle: Puzzle): Saying[] {
  const word = wordOf(puzzle);
  // A recording may have the sentence in it.
  return puzzle.sentence && !puzzle.recording
    ? [word, { ...word, text: wholeSentence(puzzle) }, word]
    : [word];
}

/** In lower case, or Apple's voices would say "capital" first. */
export const letterOf = ({ language, variety = language }: Puzzle, key: string): Saying => ({
  text: key.toLocaleLowerCase(language),
  language: variety,
});
