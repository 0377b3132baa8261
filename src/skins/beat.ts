import { useEffect, useState } from 'react';
import { useAttention } from '../platform/screen/attention.ts';

/**
 * Counts beats, each as many seconds long as `lengthOf` says, or is null while nothing should move.
 * Poses change on a beat, since a CSS animation inside an SVG costs the main thread every frame.
 */
export function useBeat(lengthOf: (beat: number) => number | undefined): number | null {
  const [beat, setBeat] = useState(0);
  const watched = useAttention();
  const seconds = watched ? lengthOf(beat) : undefined;
  useEffect(() => {
    if (!seconds || matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
    const timer = setTimeout(() => setBeat(beat + 1), seconds * 1000);
    return () => clearTimeout(timer);
  }, [beat, seconds]);
  return seconds ? beat : null;
}
