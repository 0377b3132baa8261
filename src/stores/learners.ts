import { create, useStore } from 'zustand';
import { type Learners, LEARNERS_SAVE, UNNAMED } from '../formats/saves/learners.ts';
import { inTab } from '../platform/storage/tab.ts';
import { localSave } from './storage/local.ts';
import { savedValue, type SavedValue } from './storage/saved-value.ts';

export const learners: SavedValue<Learners> = savedValue(localSave(LEARNERS_SAVE), {
  current: '',
  all: [],
});

const KEY = 'hangman learner';

/** Each tab keeps to its own child, so that two can practise at once. */
const useWanted = create(() => inTab((tab) => tab.getItem(KEY)) ?? learners.read().current);

const listed = (wanted: string, { all }: Learners): string =>
  (all.find(({ id }) => id === wanted) ?? all[0])?.id ?? '';

export const currentLearner = (): string => listed(useWanted.getState(), learners.read());

export const useLearner = (): string => listed(useWanted(), useStore(learners.store));

/** Makes a learner this tab's, and the one that new tabs start with. */
export function switchLearner(id: string): void {
  inTab((tab) => tab.setItem(KEY, id));
  useWanted.setState(id, true);
  learners.change(({ all }) => ({ current: id, all: all.length > 0 ? all : [UNNAMED] }));
}
