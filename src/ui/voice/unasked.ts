import { speak, stopSpeaking, unlockSpeechOnGestures } from '../../platform/speech.ts';
import { onRoundEvents } from '../../stores/play/turns.ts';
import { useSettings } from '../../stores/settings.ts';
import { hintOf, letterOf, wordOf } from './sayings.ts';

/** Speaks hints and solved words for a player who wishes so, and each letter too for little ones. */
export function connectVoice(): void {
  unlockSpeechOnGestures(() => useSettings.getState().sound);
  addEventListener('hashchange', stopSpeaking);
  useSettings.subscribe(({ sound }, before) => before.sound && !sound && stopSpeaking());

  onRoundEvents((events, { round: { puzzle } }) => {
    const { sound, speech, play } = useSettings.getState();
    const little = play === 'little';
    if (!sound || !(speech || little)) return;
    const sayings = events.flatMap((event) => {
      if ('key' in event) return little && event.key ? letterOf(puzzle, event.key) : [];
      if (event.type === 'hinted') return hintOf(puzzle);
      return event.type === 'won' || event.type === 'lost' ? wordOf(puzzle) : [];
    });
    if (sayings.length > 0) void speak(...sayings);
  });
}
