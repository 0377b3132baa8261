import { type ReactNode, useState } from 'react';
import { wantsStillness } from '../../platform/screen/frames.ts';
import { guessesIn } from '../../rules/round/guesses.ts';
import { misses, status } from '../../rules/round/round.ts';
import { viewOf } from '../../rules/round/view.ts';
import { usePresentation } from '../../stores/presentation.ts';
import { useInterval } from '../../ui/frame/listening.ts';
import { useText } from '../../ui/locale/text.ts';
import { Ending } from '../../engine/round/Ending.tsx';
import { Button } from '../../ui/widgets/Button.tsx';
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
  const [steps, setSteps] = useState(() => (wantsStillness() ? Infinity : 0));
  const over = steps >= replay.tried.length;

  useInterval(STEP_MS, () => over || setSteps(steps + 1));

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
      buttons={<Button primary label={text.yourTurn} data-focus onClick={onDone} />}
    >
      <div className="replay">
        <Word view={view} />
        <Guesses guesses={guesses} />
        <output>{over && `${verdict} ${replay.hinted ? text.theyHinted : ''}`}</output>
      </div>
    </Ending>
  );
}
