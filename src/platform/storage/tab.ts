/** Uses the tab's own storage, which outlasts a reload. Gives nothing where that is full or forbidden. */
export function inTab<T>(act: (storage: Storage) => T): T | undefined {
  try {
    return act(sessionStorage);
  } catch {
    return undefined;
  }
}
