import { useDeferredValue, type ReactNode } from 'react';
import { useApp } from '../../stores/app.ts';

/** True until the keys have been shown, when the game starts in Classic. */
export function useKeysOnly(): boolean {
  return useDeferredValue(useApp((app) => app.keysOnly));
}

interface Props {
  /** Holds the children's place while the screen has only its keys. */
  spacer?: ReactNode;
  children: ReactNode;
}

/**
 * Follows its children a moment late, so that they do not hold up the answer to a key. Not for
 * buttons that come and go, since a quick Enter would press one that is no longer meant.
 */
export function Later({ spacer, children }: Props): ReactNode {
  return useDeferredValue(useKeysOnly() ? spacer : children);
}
