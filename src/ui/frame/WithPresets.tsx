import type { ReactNode } from 'react';
import type { Presets } from '../../rules/words/editing.ts';
import { useOwnThemes } from '../../stores/library/own-theme-state.ts';
import { chosen } from '../../stores/settings.ts';
import { WithSettings } from './WithSettings.tsx';

/** The same presets are always one object, so that reading the themes again disturbs no round. */
const known = new Map<string, Presets>();

/** Applies the presets of one of the player's themes, as a link to it would. */
export function WithPresets({
  theme,
  children,
}: {
  theme: string | null;
  children: ReactNode;
}): ReactNode {
  const presets = useOwnThemes((own) => {
    const { play, ...others } = own?.entries.get(theme ?? '')?.presets ?? {};
    // Whoever has switched to little ones means it for their own themes too.
    const found = chosen('play') === 'little' ? others : { ...others, ...(play && { play }) };
    const key = JSON.stringify(found);
    if (key !== '{}' && !known.has(key)) known.set(key, found);
    return known.get(key);
  });
  return presets ? <WithSettings settings={presets}>{children}</WithSettings> : children;
}
