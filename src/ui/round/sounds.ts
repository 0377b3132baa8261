import type { Settings } from '../../formats/saves/settings.ts';
import type { Note } from '../../platform/audio/note.ts';
import { hush, prepareSpeaker, sound, wakeOnGestures } from '../../platform/audio/speaker.ts';
import { isIos } from '../../platform/ios.ts';
import type { RoundEvent } from '../../rules/round/reducer.ts';
import { blanks, spelling } from '../../rules/round/round.ts';
import { notifyOnce } from '../../stores/notices.ts';
import { onRoundEvents } from '../../stores/play/turns.ts';
import { useSettings } from '../../stores/settings.ts';
import { useSkin } from '../frame/skin.ts';

export function playNotes(notes: readonly Note[]): void {
  const settings = useSettings.getState();
  if (settings.sound) sound(notes, settings.volume);
}

/** `found` is the share of the word that shows. */
function playEvents(events: readonly RoundEvent[], found: number, gentle = false): void {
  const moment = { found, gentle: gentle || useSettings.getState().figure !== 'gallows' };
  // For little ones a lost word ends on a friendly note.
  const kind = useSettings.getState().play === 'little' && events.at(-1)?.type === 'lost';
  const heard: readonly RoundEvent[] = kind ? [{ type: 'hit', key: '', places: 3 }] : events;
  useSkin
    .getState()
    .loadTunes()
    .then((tunes) => playNotes(tunes(heard, moment)))
    .catch(() => {});
}

/** The sound of a hit or a miss, outside a round. A hit's `pitch` runs from 0 to 1. */
export function playSignal(type: 'hit' | 'miss', pitch = 1): void {
  playEvents([{ type, key: '', places: 1 }], pitch);
}

/** Someone who plays muted never loads Tone. */
export function connectSounds(): void {
  function follow(settings: Settings): void {
    if (!settings.sound) return hush();
    prepareSpeaker();
    // Loads the skin's tunes ahead of the first guess.
    playEvents([], 0);
  }
  follow(useSettings.getState());
  useSettings.subscribe((settings, before) => {
    follow(settings);
    // Whoever turns sound on expects to hear it, and a page cannot tell that the device is muted.
    if (settings.sound && !before.sound && isIos()) notifyOnce('silent-mode');
  });
  addEventListener('hashchange', hush);
  wakeOnGestures();
  onRoundEvents((events, { round }, gentle) =>
    playEvents(events, 1 - blanks(round).length / spelling(round).needed.length, gentle),
  );
}
