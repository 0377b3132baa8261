import { directionOf } from '../words/direction.ts';
import { capital } from '../words/letters.ts';
import { misses, spelling, status, type Round, type Status } from './round.ts';

export const CASES = ['capitals', 'written'] as const;
export type LetterCase = (typeof CASES)[number];

export interface Slot {
  /** `given` was never to be guessed; `missed` shows only because the round is lost. */
  state: 'given' | 'hidden' | 'found' | 'missed';
  /** Empty while hidden. */
  text: string;
  /** What the player has put here while solving; empty if nothing yet. */
  draft: string;
  /** Whether the next letter of the draft goes here. */
  cursor: boolean;
}

export type TileState = 'unused' | 'hit' | 'miss';

/** A round as the player may see it: while it runs, the answer is not in here. */
export interface View {
  status: Status;
  misses: number;
  limit: number;
  language: string;
  direction: 'ltr' | 'rtl';
  slots: Slot[];
  tiles: Map<string, TileState>;
}

export function viewOf(round: Round, letterCase: LetterCase): View {
  const { puzzle, tried, draft } = round;
  const outcome = status(round);
  const { places, needed } = spelling(round);
  const written = letterCase === 'written' || outcome !== 'playing';
  let blank = 0;

  // The two halves of œ close up when the word is shown as it is written.
  const shownPlaces =
    outcome === 'playing'
      ? places
      : places
          .map((place) => ({ ...place, text: place.whole ?? place.text }))
          .filter(({ text }) => text);

  const slots = shownPlaces.map(({ text, key }): Slot => {
    const shown = {
      text: written ? text : capital(text, puzzle.language),
      draft: '',
      cursor: false,
    };
    if (key === null) return { ...shown, state: 'given' };
    if (tried.includes(key)) return { ...shown, state: 'found' };
    if (outcome === 'lost') return { ...shown, state: 'missed' };
    const index = blank++;
    const cursor = draft?.length === index;
    return { state: 'hidden', text: '', draft: draft?.[index] ?? '', cursor };
  });

  function tileState(key: string): TileState {
    if (!tried.includes(key)) return 'unused';
    return needed.includes(key) ? 'hit' : 'miss';
  }

  return {
    status: outcome,
    misses: misses(round),
    limit: round.limit,
    language: puzzle.language,
    direction: directionOf(puzzle.word),
    slots,
    tiles: new Map(puzzle.keys.map((key) => [key, tileState(key)])),
  };
}
