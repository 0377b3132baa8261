import { useDeferredValue, type ReactNode } from 'react';
import { useApp, type Part } from '../../stores/app.ts';

export function useHeldBack(part: Part | undefined): boolean {
  return useDeferredValue(useApp((app) => app.heldBack.some((each) => each === part)));
}

interface Props {
  part?: Part;
  /** Holds the children's place while their part is held back. */
  spacer?: ReactNode;
  children: ReactNode;
}

/**
 * Follows its children a moment late, so that they do not hold up the answer to a key. Not for
 * buttons that come and go, since a quick Enter would press one that is no longer meant.
 */
export function Later({ part, spacer, children }: Props): ReactNode {
  return useDeferredValue(useHeldBack(part) ? spacer : children);
}
