import { prepareSpeaker, sound, wakeOnGestures } from '../../platform/audio/speaker.ts';
import type { RoundEvent } from '../../rules/hangman/reducer.ts';
import { viewOf } from '../../rules/hangman/view.ts';
import { tuneFor } from '../../skins/modern/tunes.ts';
import { onRoundEvents } from '../../stores/play.ts';
import { useSettings, type Settings } from '../../stores/settings.ts';

/** `found` is the share of the word that shows. */
export function playEvents(events: readonly RoundEvent[], found: number): void {
  const settings = useSettings.getState();
  if (settings.sound) sound(tuneFor(events, found), settings.volume);
}

/** Someone who plays muted never loads Tone. */
export function connectSounds(): void {
  const prepare = (settings: Settings) => settings.sound && prepareSpeaker();
  prepare(useSettings.getState());
  useSettings.subscribe(prepare);
  wakeOnGestures();
  onRoundEvents((events, round) => playEvents(events, viewOf(round, 'capitals').found));
}
