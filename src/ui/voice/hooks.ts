import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { preparePlayer } from '../../platform/audio/player.ts';
import { canSpeak, speak, watchVoices, type Saying } from '../../platform/audio/speech.ts';
import { usePresentation } from '../../stores/presentation.ts';

/** Whether any of them is recorded, or has a voice on the device. */
export function useVoice(sayings: readonly Saying[]): boolean {
  const recorded = sayings.some((saying) => saying.recorded);
  useEffect(() => {
    if (recorded) preparePlayer();
  }, [recorded]);
  return useSyncExternalStore(
    watchVoices,
    () => recorded || sayings.some(({ text, language }) => text !== '' && canSpeak(language)),
  );
}

/** Says something when the screen comes up. `unheard` is called if it is muted or does not start. */
export function useSpokenCue(sayings: Saying[], unheard?: () => void): void {
  const begin = useEffectEvent(
    async () => sayings.length === 0 || (usePresentation.getState().sound && speak(...sayings)),
  );
  const fail = useEffectEvent(() => unheard?.());
  useEffect(() => {
    let up = true;
    void begin().then((heard) => up && !heard && fail());
    return () => void (up = false);
  }, []);
}
