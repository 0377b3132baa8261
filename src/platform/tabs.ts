export const TAB_LOCK = `hangman tab ${new URL('.', location.href).pathname}`;

/** Every tab holds the same shared lock, which is how one of them can tell that it is alone. */
export function countThisTab(): void {
  if (!('locks' in navigator)) return;
  navigator.locks
    .request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => {}))
    .catch(() => {});
}
