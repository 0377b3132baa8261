import { speak, stopSpeaking, unlockSpeechOnGestures } from '../platform/audio/speech.ts';
import { usePresentation } from '../stores/presentation.ts';
import { onRoundEvents } from './events.ts';
import { useSettings } from '../stores/settings.ts';
import { hintOf, letterOf, wordOf } from '../ui/voice/sayings.ts';

/**
 * Speaks hints and finished words if speech is on. Little ones always hear them, and each letter
 * too.
 */
export function connectVoice(): void {
  unlockSpeechOnGestures(() => usePresentation.getState().sound);
  addEventListener('hashchange', stopSpeaking);
  usePresentation.subscribe(({ sound }, before) => before.sound && !sound && stopSpeaking());

  onRoundEvents(({ events, round: { puzzle, kind } }) => {
    const little = kind === 'little';
    if (!usePresentation.getState().sound || !(useSettings.getState().speech || little)) return;
    const sayings = events.flatMap((event) => {
      if ('key' in event) return little && event.key ? letterOf(puzzle, event.key) : [];
      if (event.type === 'hinted') return hintOf(puzzle);
      return event.type === 'won' || event.type === 'lost' ? wordOf(puzzle) : [];
    });
    if (sayings.length > 0) void speak(...sayings);
  });
}
