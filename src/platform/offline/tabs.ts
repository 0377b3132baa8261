import { readDeviceText, writeDeviceText } from '../storage/device-notes.ts';
import { freshId } from '../id.ts';

export const tabLock = (): string => `hangman tab ${new URL('.', location.href).pathname}`;

// Plain HTTP has no locks, so there each tab enters itself in a list, with the time that it was last seen.

const THIS_TAB = freshId();
/** A tab that was killed never leaves the list. */
const FORGOTTEN_MS = 7 * 86_400_000;

function otherTabs(): string[] {
  return readDeviceText('tabs')
    .split(',')
    .filter((tab) => !tab.endsWith(THIS_TAB) && Date.now() - parseInt(tab, 10) < FORGOTTEN_MS);
}

/** Lets other tabs know of this one. Every tab holds the same shared lock. */
export function countThisTab(): void {
  if (navigator.locks)
    return void navigator.locks
      .request(tabLock(), { mode: 'shared' }, () => new Promise(() => {}))
      .catch(() => {});
  const enter = () => writeDeviceText('tabs', [...otherTabs(), `${Date.now()} ${THIS_TAB}`].join());
  enter();
  for (const type of ['focus', 'pageshow']) addEventListener(type, enter);
  addEventListener(
    'pagehide',
    ({ persisted }) => persisted || writeDeviceText('tabs', otherTabs().join()),
  );
}

export async function isOnlyTab(): Promise<boolean> {
  if (!navigator.locks) return otherTabs().length === 0;
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === tabLock()).length <= 1;
}
