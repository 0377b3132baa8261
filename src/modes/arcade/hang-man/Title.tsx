import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { hush } from '../../../platform/audio/speaker.ts';
import { everyFrame, wantsStillness } from '../../../platform/screen/frames.ts';
import { beeps, BLIP, SWEEP } from '../../../skins/spectrum/tunes.ts';
import { useText } from '../../../ui/locale/text.ts';
import { playNotes } from '../../../engine/sounds.ts';
import { useAnyKey } from './any-key.ts';
import { titleCells } from './cells.ts';
import { Television } from './Television.tsx';

const SWEEP_SECONDS = 0.011 * SWEEP.length;

/** When each of the 13 rows, eight blanks and eight letters appears. */
const STEPS = Array.from(
  { length: 29 },
  (_, step) => SWEEP_SECONDS + Math.min(step, 13) * 0.2 + Math.max(step - 13, 0) * 0.1,
);
const LAST_SWEEP = (STEPS.at(-1) ?? 0) + 0.1;
const END = LAST_SWEEP + SWEEP_SECONDS + 0.7;

const at = (start: number, notes: ReturnType<typeof beeps>) =>
  notes.map((note) => ({ ...note, at: start + note.at }));

const TUNE = [
  ...beeps(SWEEP),
  // The blanks come in silence.
  ...STEPS.filter((_, step) => step < 13 || step >= 21).flatMap((start) =>
    at(start, beeps([BLIP])),
  ),
  ...at(LAST_SWEEP, beeps(SWEEP)),
];

export function Title({ onEnd }: { onEnd: () => void }): ReactNode {
  const text = useText().hangMan;
  const [steps, setSteps] = useState(0);
  const end = useEffectEvent(onEnd);
  useAnyKey(onEnd);

  useEffect(() => {
    const still = wantsStillness();
    playNotes(TUNE);
    const stop = everyFrame((seconds) => {
      setSteps(STEPS.filter((start) => still || start <= seconds).length);
      if (seconds >= END) end();
      return seconds < END;
    });
    return () => {
      stop();
      hush();
    };
  }, []);

  return (
    <main className="hang-man">
      <Television cells={titleCells(steps)} />
      <button className="skip-title" onClick={onEnd}>
        {text.skip}
      </button>
    </main>
  );
}
