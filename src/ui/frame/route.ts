import { createContext, use, useDeferredValue, useSyncExternalStore } from 'react';
import { currentRoute } from './address.ts';

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** The current route. It lags while the next screen loads, so the last one stays up. */
export function useAddress(): string {
  return useDeferredValue(useSyncExternalStore(subscribe, currentRoute));
}

export const Route = createContext('');

/** The route of the screen that is showing. */
export function useRoute(): string {
  return use(Route);
}
