import { createGame, type GameStore } from '../../../engine/game.ts';
import { freshId } from '../../../platform/id.ts';
import { dealInOrder, runOf, withWords } from '../../../rules/game/fixed-list.ts';
import type { Presets } from '../../../rules/words/editing.ts';
import { sameRef } from '../../../rules/words/entry.ts';
import { packOf, type Pack } from '../../../rules/words/theme.ts';
import { localSave } from '../../../stores/storage/local.ts';
import type { Assignment } from '../links.ts';
import {
  ASSIGNMENT,
  startRun,
  type PupilAction,
  type PupilRun,
  type Signature,
} from '../rules/assignment.ts';
import { PUPIL_SAVE, type StoredRun } from '../save.ts';

/** A tablet's place in one assignment. */
export interface PupilStore extends GameStore<PupilRun, PupilAction> {
  pack: Pack;
  nextPupil: () => void;
  sign: (signature: Signature) => void;
}

export function openAssignment({ theme, terms }: Assignment): PupilStore {
  const pack = packOf(theme);
  const fresh = () => startRun(pack, terms, freshId());
  const save = localSave(PUPIL_SAVE, theme.id);
  const first = fresh();
  const game = createGame(
    ASSIGNMENT,
    {
      watch: save.watch,
      write: (run) => save.write(storedRun(run)),
      read() {
        const stored = save.read();
        return stored ? runFrom(stored, pack, terms) : first;
      },
    },
    { deal: (run) => dealInOrder(pack, run ?? first) },
  );
  return {
    ...game,
    pack,
    nextPupil: () => game.act({ type: 'next-pupil', fresh: fresh() }),
    sign: (signature) => game.act({ type: 'sign', resultId: freshId(), ...signature }),
  };
}

/** The link has the words and the terms, so the save leaves them out. */
function storedRun({
  id,
  resultId,
  name,
  child,
  outcomes,
  round,
  source,
  previous,
}: PupilRun): StoredRun {
  const earlier = outcomes.filter((word) => !round || !sameRef(word, source));
  const bare = earlier.map(({ won, misses, hinted, written }) => ({
    won,
    misses,
    hinted,
    written,
  }));
  return {
    id,
    resultId,
    name,
    child,
    outcomes: bare,
    round,
    previous: previous && storedRun(previous),
  };
}

function runFrom(
  { outcomes, previous, ...stored }: StoredRun,
  pack: Pack,
  terms: Presets,
): PupilRun {
  const run = runOf(pack, terms, stored.id, withWords(pack, stored.id, outcomes));
  return { ...run, ...stored, previous: previous && runFrom(previous, pack, terms) };
}

/** Whether a result was played on this device. `run` is the id in its link. */
export function wasPlayedHere(assignment: string, run: string): boolean {
  const stored = localSave(PUPIL_SAVE, assignment).read();
  return [stored, stored?.previous].some((each) => each?.resultId === run);
}
