import { sameRef, type WordRef } from './entry.ts';

export interface PlayedWord extends WordRef {
  spelling: string;
  won: boolean;
}

/** One way through a list of words: those that have been played so far, each once. */
export type ListRun = PlayedWord[];

export function withPlayed(run: ListRun, word: PlayedWord): ListRun {
  return [...run.filter((each) => !sameRef(each, word)), word];
}

/** Whether a word is still to come. */
export function stillToPlay(run: ListRun): (word: WordRef) => boolean {
  const keyOf = ({ theme, wordId }: WordRef) => `${theme} ${wordId}`;
  const played = new Set(run.map(keyOf));
  return (word) => !played.has(keyOf(word));
}
