import { SITTING_SAVE, type Assignment } from '../formats/class.ts';
import { freshId } from '../platform/id.ts';
import { moveOn, sit, type Sitting } from '../rules/hangman/assignment.ts';
import { NO_SOURCE } from '../rules/hangman/deal.ts';
import { packOf, type Pack } from '../rules/theme.ts';
import { keptValue, type Kept } from './kept.ts';
import { singleRound } from './single.ts';
import type { Game, Table } from './table.ts';

/** A pupil's place at one assignment. */
export interface Desk {
  pack: Pack;
  sitting: Kept<Sitting>;
  table: Table<Game>;
  next: () => void;
  nextPupil: () => void;
}

export function openDesk({ theme, terms }: Assignment): Desk {
  const pack = packOf(theme);
  const fresh = () => sit(pack, terms.limit, freshId());
  const sitting = keptValue(SITTING_SAVE, `sitting:${theme.id}`, fresh());
  const table = singleRound(NO_SOURCE, {
    read: () => sitting.read().round ?? undefined,
    write: (round) => sitting.change((before) => ({ ...before, round })),
    watch: sitting.watch,
  });

  function change(next: (before: Sitting) => Sitting): void {
    sitting.change(next);
    const { round } = sitting.read();
    if (round) table.keep({ round, source: NO_SOURCE });
  }

  return {
    pack,
    sitting,
    table,
    next: () => change((before) => moveOn(pack, before)),
    nextPupil: () => change(fresh),
  };
}
