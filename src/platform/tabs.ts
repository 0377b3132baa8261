export const tabLock = (): string => `hangman tab ${new URL('.', location.href).pathname}`;

/** Every tab holds the same shared lock, which is how one of them can tell that it is alone. */
export function countThisTab(): void {
  if (!('locks' in navigator)) return;
  navigator.locks
    .request(tabLock(), { mode: 'shared' }, () => new Promise(() => {}))
    .catch(() => {});
}
