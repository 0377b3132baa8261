import type { Note } from '../../platform/audio/note.ts';
import type { Tunes } from '../skin.ts';

/** As BASIC's BEEP takes them: seconds, and semitones from middle C. */
export type Beep = [seconds: number, pitch: number];

/** One after another on the one voice. */
export function beeps(list: readonly Beep[]): Note[] {
  let at = 0;
  return list.map(([length, pitch]) => {
    at += length;
    return { at: at - length, pitch, length, loudness: 0.16, wave: 'square' };
  });
}

export const SWEEP = Array.from({ length: 51 }, (_, pitch): Beep => [0.011, pitch]);
export const BLIP: Beep = [0.011, 30];

// prettier-ignore
const DEFEAT: Beep[] = [
  [1, 4], [1, 4], [0.3, 4], [1.2, 4], [0.75, 7], [0.5, 6], [1, 6], [0.3, 4], [0.7, 4], [0.5, 3], [1, 4],
];

/** In place of the funeral march. */
const NEVER_MIND: Beep[] = [
  [0.15, 7],
  [0.15, 4],
  [0.15, 5],
  [0.4, 0],
];

const between = (low: number, high: number): number =>
  low + Math.floor(Math.random() * (high - low + 1));

export const tuneFor: Tunes = (events, { gentle }) =>
  beeps(
    events.flatMap((event): Beep[] => {
      switch (event.type) {
        case 'dealt':
          return (event.again ? [0.1, 0.2] : [0.2]).map((seconds) => [seconds, between(0, 30)]);
        case 'hit':
        case 'revealed':
          return Array.from({ length: event.places }, (): Beep => [0.1, between(10, 30)]).sort(
            ([, a], [, b]) => a - b,
          );
        case 'miss':
        case 'wrong-word':
        case 'charged':
          return [[0.1, -10]];
        case 'drafted':
          return [BLIP];
        case 'linked':
        case 'won':
          return SWEEP;
        case 'lost':
          return gentle ? NEVER_MIND : DEFEAT;
        default:
          return [];
      }
    }),
  );
