import { useSyncExternalStore } from 'react';

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** What follows `#/` in the address. */
export function useRoute(): string {
  return useSyncExternalStore(subscribe, () => location.hash.replace(/^#\/?/, ''));
}

export function goTo(route: string, { replace = false } = {}): void {
  if (replace) location.replace(`#/${route}`);
  else location.hash = `/${route}`;
}
