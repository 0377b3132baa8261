import { storageFaultOf } from '../../platform/storage/database.ts';
import { notifyOnce, withdraw } from '../notices.ts';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;

/** The retry function for each key whose changes could not be saved. */
const failing = new Map<string, () => unknown>();
let pause = FIRST_PAUSE_MS;
let timer: ReturnType<typeof setTimeout> | undefined;

export const storageIsFailing = (): boolean => failing.size > 0;

export function retryNow(): Promise<unknown> {
  clearTimeout(timer);
  timer = undefined;
  return Promise.all([...failing.values()].map(async (retry) => retry()));
}

export function writeFailed(key: string, error: unknown, retry: () => unknown): void {
  failing.set(key, retry);
  notifyOnce(storageFaultOf(error) === 'newer' ? 'newer' : 'cannot-save');
  timer ??= setTimeout(() => {
    pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
    void retryNow();
  }, pause);
}

export function writeSucceeded(key: string): void {
  if (!failing.delete(key) || failing.size > 0) return;
  pause = FIRST_PAUSE_MS;
  withdraw('cannot-save');
}

// A returning player may have freed some space, and a hidden page may get no other chance to save.
document.addEventListener('visibilitychange', () => void retryNow());

/** The player's own themes could not be read, so there is no telling whether one is there. */
export class UnreadError extends Error {}
