import { useDeferredValue, type ReactNode } from 'react';
import { useApp, type Part } from '../../stores/app.ts';

export function useHeldBack(part: Part | undefined): boolean {
  return useDeferredValue(useApp((app) => app.heldBack.some((each) => each === part)));
}

interface Props {
  part?: Part;
  /** Holds the children's place while their part is held back. */
  spacer?: ReactNode;
  /** Does not wait this time. */
  now?: boolean;
  children: ReactNode;
}

/** Follows its children a moment late, so that they do not hold up the answer to a key. */
export function Later({ part, spacer, now, children }: Props): ReactNode {
  const late = useDeferredValue(useHeldBack(part) ? spacer : children);
  return now ? children : late;
}
