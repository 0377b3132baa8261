import { lazy, type ComponentType } from 'react';

/** Loads an extra when it is first shown. If that fails, play goes on without it. */
export function optional<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy(() => load().catch(() => ({ default: () => null })));
}
