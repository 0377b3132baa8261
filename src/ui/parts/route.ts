import { createContext, use, useDeferredValue, useSyncExternalStore } from 'react';

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** What follows `#/` in the address. It lags while the next screen loads, so the last one stays up. */
export function useAddress(): string {
  return useDeferredValue(
    useSyncExternalStore(subscribe, () => location.hash.replace(/^#\/?/, '')),
  );
}

export const Route = createContext('');

/** The route of the screen that is showing. */
export function useRoute(): string {
  return use(Route);
}

export function goTo(route: string, { replace = false } = {}): void {
  if (replace) location.replace(`#/${route}`);
  else location.hash = `/${route}`;
}
