import { useLayoutEffect, type ReactNode } from 'react';
import type { Settings } from '../../formats/saves/settings.ts';
import { borrowedFrom, borrowSettings, useSettings } from '../../stores/settings.ts';

interface Props {
  settings: Partial<Settings>;
  children: ReactNode;
}

/** Applies a link's or a mode's settings for as long as it is up. The children never see any others. */
export function WithSettings({ settings, children }: Props): ReactNode {
  const applied = useSettings(() => borrowedFrom() === settings);

  useLayoutEffect(() => {
    borrowSettings(settings);
    return () => borrowSettings({});
  }, [settings]);

  return applied && children;
}
