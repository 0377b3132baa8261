import { createStore, type StoreApi } from 'zustand';
import type { SaveFormat } from '../formats/save.ts';
import { localSave } from './saving.ts';

/** A small value that is saved with every change and follows other tabs. */
export interface Kept<T> {
  /** As it is saved at this moment. */
  read: () => T;
  watch: (changed: () => void) => void;
  store: StoreApi<T>;
  change: (change: (value: T) => T) => void;
}

export function keptValue<T>(format: SaveFormat<T>, key: string, initial: T): Kept<T> {
  const save = localSave(format, key);
  const read = () => save.read() ?? initial;
  const store = createStore<T>(read);
  const refresh = () => store.setState(read(), true);
  save.watch(refresh);
  return {
    store,
    read,
    watch: save.watch,
    change(change) {
      save.write(change(read()));
      refresh();
    },
  };
}
