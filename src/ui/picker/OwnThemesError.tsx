import type { ReactNode } from 'react';
import { ownThemes, useOwnThemes } from '../../stores/library/own-themes.ts';
import { ReadError } from '../frame/ReadError.tsx';

/** Shows wherever the player's themes are listed, for as long as they cannot be read. */
export function OwnThemesError(): ReactNode {
  const unread = useOwnThemes((own) => own?.complete === false);
  return unread && <ReadError what="themes" onRetry={ownThemes.open} />;
}
