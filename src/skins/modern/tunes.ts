import type { Note } from '../../platform/audio/note.ts';
import type { RoundEvent } from '../../rules/round/reducer.ts';
import type { Tunes } from '../skin.ts';

/** C major pentatonic, in which no two notes clash however fast the player types. */
const SCALE = [7, 9, 12, 14, 16, 19, 21, 24, 26, 28];

/** A soft mallet: the note, and a short glint two octaves up. */
function chime(at: number, pitch: number, length = 0.7, loudness = 0.32): Note[] {
  return [
    { at, pitch, length, loudness, wave: 'sine' },
    { at, pitch: pitch + 24, length: length / 5, loudness: loudness / 7, wave: 'sine' },
  ];
}

// A triangle, because a phone's speaker cannot play a sine this low.
function thud(at: number, pitch: number, length = 0.4): Note {
  return { at, pitch, length, loudness: 0.4, wave: 'triangle' };
}

/** One chime per place, climbing as the word fills, so that no two rounds sound alike. */
function hit(places: number, found: number): Note[] {
  const first = Math.round(found * 6);
  const pitches = SCALE.slice(first, first + Math.min(places, 4));
  return pitches.flatMap((pitch, index) => chime(index * 0.085, pitch));
}

const MISS = [thud(0, -3, 0.25), thud(0.09, -8)];
const LOSS = [thud(0, 4), thud(0.22, 2), thud(0.44, 0), thud(0.72, -3, 1.4)];
const WIN = [
  ...[12, 16, 19].flatMap((pitch, index) => chime(index * 0.1, pitch)),
  ...[12, 19, 24].flatMap((pitch) => chime(0.34, pitch, 1.6, 0.18)),
];

const HEARTBEAT = [0.7, 1.8].flatMap((at) => [thud(at, -17, 0.16), thud(at + 0.3, -19, 0.22)]);

export const tuneFor: Tunes = (events, { found, lastChance }) => [
  ...notesFor(events, found),
  ...(lastChance ? HEARTBEAT : []),
];

function notesFor(events: readonly RoundEvent[], found: number): Note[] {
  const event = events.at(-1);
  if (event?.type === 'hit' || event?.type === 'revealed') return hit(event.places, found);
  if (event?.type === 'miss' || event?.type === 'wrong-word') return MISS;
  if (event?.type === 'charged') return MISS;
  if (event?.type === 'drafted') return chime(0, 12, 0.12, 0.15);
  if (event?.type === 'won' || event?.type === 'linked') return WIN;
  return event?.type === 'lost' ? LOSS : [];
}
