import { hush, prepareSpeaker, sound, wakeOnGestures } from '../../platform/audio/speaker.ts';
import type { Note } from '../../platform/audio/note.ts';
import type { RoundEvent } from '../../rules/hangman/reducer.ts';
import { viewOf } from '../../rules/hangman/view.ts';
import { useSettings, type Settings } from '../../stores/settings.ts';
import { onRoundEvents } from '../../stores/table.ts';
import { useSkin } from '../parts/skin.ts';

export function playNotes(notes: readonly Note[]): void {
  const settings = useSettings.getState();
  if (settings.sound) sound(notes, settings.volume);
}

/** `found` is the share of the word that shows. */
export function playEvents(events: readonly RoundEvent[], found: number, gentle = false): void {
  const moment = { found, gentle: gentle || useSettings.getState().figure !== 'gallows' };
  useSkin
    .getState()
    .loadTunes()
    .then((tunes) => playNotes(tunes(events, moment)))
    .catch(() => {});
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
  useSettings.subscribe(follow);
  addEventListener('hashchange', hush);
  wakeOnGestures();
  onRoundEvents((events, round, gentle) =>
    playEvents(events, viewOf(round, 'capitals').found, gentle),
  );
}
