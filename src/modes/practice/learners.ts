import { type EntryOp, opOn } from '../../formats/saves/change.ts';
import { type Learner, UNNAMED } from '../../formats/saves/learners.ts';
import type { Save } from '../../formats/saves/save.ts';
import { practiceChooser } from '../../formats/saves/settings.ts';
import { freshId } from '../../platform/id.ts';
import { byId, lacking, mergeLists, withEdits } from '../../rules/records.ts';
import { currentLearner, learners, switchLearner } from '../../stores/learners.ts';
import { choose, useSettings } from '../../stores/settings.ts';
import type { Snapshot } from '../../stores/storage/collection.ts';
import { announceLocal, localSave } from '../../stores/storage/local.ts';
import { send } from '../../stores/storage/outbox.ts';
import type { Undo } from '../../stores/undo.ts';
import { firstTries, memories } from './progress.ts';
import {
  MEMORIES_SAVE,
  parseProgressId,
  PRACTICE_SAVE,
  progressId,
  TEST_DAYS_SAVE,
  TRIES_SAVE,
} from './save.ts';

// What follows needs all tries and memories to have been read, as they are on the screen that offers it.

interface Belongings {
  deleting: EntryOp[];
  givingTo: (owner: string) => EntryOp[];
  /** Gives the saves in localStorage to a learner, or without one deletes them. */
  moveLocal: (owner?: string) => void;
}

/** All that is saved of a learner at this moment. */
function belongingsOf(learner: string): Belongings {
  const kinds: [Save<unknown>, Snapshot<unknown> | null][] = [
    [MEMORIES_SAVE, memories.use.getState()],
    [TRIES_SAVE, firstTries.use.getState()],
  ];
  const entries = kinds.flatMap(([save, read]) =>
    [...(read?.entries ?? [])].flatMap(([id, data]) => {
      const [owner, theme] = parseProgressId(id);
      return owner === learner ? { save, id, theme, data } : [];
    }),
  );
  const local = [PRACTICE_SAVE, TEST_DAYS_SAVE].map((save: Save<unknown>) => ({
    save,
    data: localSave(save, learner).read(),
  }));
  return {
    deleting: entries.map(({ save, id }) => opOn(save, id, { type: 'delete' })),
    givingTo: (owner) =>
      entries.map(({ save, theme, data }) =>
        opOn(save, progressId(owner, theme), { type: 'merge', data }),
      ),
    moveLocal(owner) {
      for (const { save, data } of local) {
        if (owner !== learner) localSave(save, learner).change(() => undefined);
        if (owner !== undefined && data)
          localSave(save, owner).change((own) => (own ? save.merge(own, data, Date.now()) : data));
      }
      announceLocal();
    },
  };
}

const changeList = (change: (all: Learner[]) => Learner[]): void =>
  learners.change((saved) => ({ ...saved, all: change(saved.all) }));

/** Makes one child of two, with all that both have practised. `owner` may be new to the list. */
export async function joinLearners(owner: Learner, other: Learner): Promise<void> {
  const { deleting, givingTo, moveLocal } = belongingsOf(other.id);
  const wasCurrent = currentLearner() === other.id;
  if (!(await send(...givingTo(owner.id), ...deleting))) return;
  moveLocal(owner.id);
  const { choices } = useSettings.getState();
  choose(practiceChooser(owner.id), {
    ...choices[practiceChooser(other.id)],
    ...choices[practiceChooser(owner.id)],
  });
  const formerIds = [owner.formerIds ?? [], other.formerIds ?? [], other.id || []].flat();
  const joined = { ...owner, ...(formerIds.length > 0 && { formerIds }) };
  changeList((all) => [
    ...byId(all.map((each) => ([owner.id, other.id].includes(each.id) ? joined : each))).values(),
  ]);
  if (wasCurrent) switchLearner(owner.id);
}

/** Adds or renames children. Whoever has practised without a name gets an id along with her name. */
export async function nameLearners(named: readonly Learner[]): Promise<void> {
  const now = Date.now();
  const first = named.find(({ id }) => id === '');
  changeList((all) =>
    mergeLists(
      all,
      named.map((each) => (each === first ? UNNAMED : each)),
      (old, { name }) => withEdits(old, { name }, now),
    ),
  );
  if (first?.name) await joinLearners({ id: freshId(), name: first.name }, UNNAMED);
}

/** Deletes children with all that they have practised. */
export function removeLearners(removed: readonly Learner[]): Undo {
  const taken = removed.map(({ id }) => ({ id, ...belongingsOf(id) }));
  void send(...taken.flatMap(({ deleting }) => deleting));
  for (const { moveLocal } of taken) moveLocal();
  changeList((all) => lacking(removed, all));
  return async () => {
    if (!(await send(...taken.flatMap(({ id, givingTo }) => givingTo(id))))) return false;
    for (const { id, moveLocal } of taken) moveLocal(id);
    changeList((all) => [...all, ...lacking(all, removed)]);
    return true;
  };
}
