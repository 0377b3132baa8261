import type { Note } from '../platform/audio/note.ts';
import { hush, prepareSpeaker, sound, wakeOnGestures } from '../platform/audio/speaker.ts';
import { isIos } from '../platform/ios.ts';
import { endsRound, type RoundEvent } from '../rules/round/reducer.ts';
import { blanks, misses, spelling } from '../rules/round/round.ts';
import { notifyOnce } from '../stores/notices.ts';
import { usePresentation, type Presentation } from '../stores/presentation.ts';
import { onRoundEvents } from './events.ts';
import { useSettings } from '../stores/settings.ts';
import { useSkin } from '../ui/frame/skin.ts';

export function playNotes(notes: readonly Note[]): void {
  if (usePresentation.getState().sound) sound(notes, useSettings.getState().volume);
}

/** `found` is the share of the word that shows. */
function playEvents(
  events: readonly RoundEvent[],
  found: number,
  gentle = false,
  lastChance = false,
): void {
  const moment = {
    found,
    lastChance,
    gentle: gentle || usePresentation.getState().figure !== 'gallows',
  };
  playNotes(useSkin.getState().tunes(events, moment));
}

/** The sound of a hit or a miss, outside a round. A hit's `pitch` runs from 0 to 1. */
export function playSignal(type: 'hit' | 'miss', pitch = 1): void {
  playEvents([{ type, key: '', places: 1 }], pitch);
}

/** Someone who plays muted never loads Tone. */
export function connectSounds(): void {
  function follow(settings: Presentation): void {
    if (!settings.sound) return hush();
    prepareSpeaker();
  }
  follow(usePresentation.getState());
  usePresentation.subscribe((settings, before) => {
    follow(settings);
    // Whoever turns sound on expects to hear it, and a page cannot tell that the device is muted.
    if (settings.sound && !before.sound && isIos()) notifyOnce('silent-mode');
  });
  addEventListener('hashchange', hush);
  wakeOnGestures();
  onRoundEvents(({ events, round, gentle }) => {
    const little = round.kind === 'little';
    const found = 1 - blanks(round).length / spelling(round).needed.length;
    const guessed = events.some(({ type }) =>
      ['hit', 'miss', 'revealed', 'charged', 'wrong-word'].includes(type),
    );
    const lastChance =
      guessed && round.kind === 'guess' && !endsRound(events) && round.limit - misses(round) === 1;
    // For little ones a lost word ends on a friendly note.
    const friendly = little && events.at(-1)?.type === 'lost';
    playEvents(
      friendly ? [{ type: 'hit', key: '', places: 3 }] : events,
      found,
      gentle || little,
      lastChance,
    );
  });
}
