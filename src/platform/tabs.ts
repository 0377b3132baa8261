const LOCK = `hangman tab ${new URL('.', location.href).pathname}`;

/** Every tab holds the same shared lock, which is how one of them can tell that it is alone. */
export function countThisTab(): void {
  if (!('locks' in navigator)) return;
  navigator.locks.request(LOCK, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
}

export async function isOnlyTab(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === LOCK).length <= 1;
}
