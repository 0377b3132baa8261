import { marking, PROGRESS_SAVE, type Shuffle } from '../../formats/saves/records.ts';
import type { Progress } from '../../rules/words/deck.ts';
import type { WordRef } from '../../rules/words/entry.ts';
import { type Collection, collectionOf, type Snapshot } from '../storage/collection.ts';
import { send } from '../storage/outbox.ts';
import { storageIsFailing } from '../storage/retry.ts';

export const progressByTheme: Collection<Progress, Shuffle> = collectionOf(PROGRESS_SAVE);

/**
 * By theme id. The next word waits for this read, so the timeout is short, and shorter still while
 * storage is failing.
 */
export function readProgress(): Promise<Snapshot<Progress>> {
  return progressByTheme.read(storageIsFailing() ? 200 : 2000);
}

export const markDealt = (word: WordRef): void => void send(marking(word, 'dealt'));
