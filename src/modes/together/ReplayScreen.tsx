import { useEffect, useState, type ReactNode } from 'react';
import { guessesIn } from '../../rules/round/guesses.ts';
import { misses, status } from '../../rules/round/round.ts';
import { viewOf } from '../../rules/round/view.ts';
import { usePresentation } from '../../stores/presentation.ts';
import { useText } from '../../ui/locale/text.ts';
import { Ending } from '../../engine/round/Ending.tsx';
import { Guesses } from './Guesses.tsx';
import { Stage } from '../../engine/round/Stage.tsx';
import { Word } from '../../engine/round/Word.tsx';
import { replayed, type Replay } from './rules/rally.ts';

const STEP_MS = 700;

interface Props {
  replay: Replay;
  limit: number;
  /** The other player's. */
  name: string;
  onDone: () => void;
}

/** Shows guess by guess how the other player did with the last word. */
export function ReplayScreen({ replay, limit, name, onDone }: Props): ReactNode {
  const text = useText().together;
  const letterCase = usePresentation((shown) => shown.letterCase);
  const [steps, setSteps] = useState(() =>
    matchMedia('(prefers-reduced-motion: reduce)').matches ? Infinity : 0,
  );
  const over = steps >= replay.tried.length;

  useEffect(() => {
    const timer = over ? undefined : setTimeout(() => setSteps(steps + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [steps, over]);

  const round = replayed(replay, limit, steps);
  const view = viewOf(round, letterCase);
  const guesses = guessesIn(round);
  const verdict = status(round) === 'won' ? text.theyWon(name, misses(round)) : text.theyLost(name);
  return (
    <Ending
      picture={
        <Stage
          status={view.status}
          misses={view.misses}
          limit={limit}
          hit={guesses.at(-1)?.hit ? steps : null}
        />
      }
      title={text.replayOf(name)}
      buttons={
        <button className="button primary" data-focus onClick={onDone}>
          {text.yourTurn}
        </button>
      }
    >
      <div className="replay">
        <Word view={view} />
        <Guesses guesses={guesses} />
        <output>{over && `${verdict} ${replay.hinted ? text.theyHinted : ''}`}</output>
      </div>
    </Ending>
  );
}
