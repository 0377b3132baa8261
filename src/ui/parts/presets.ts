import { useLayoutEffect } from 'react';
import { borrowSettings, type Settings } from '../../stores/settings.ts';

/** Applies a link's settings while its screen is up, from before the first paint. */
export function usePresets(presets: Partial<Settings>): void {
  useLayoutEffect(() => {
    borrowSettings(presets);
    return () => borrowSettings({});
  }, [presets]);
}
