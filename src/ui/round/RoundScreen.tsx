import { Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import type { Action } from '../../rules/hangman/reducer.ts';
import type { Round } from '../../rules/hangman/round.ts';
import { viewOf } from '../../rules/hangman/view.ts';
import { optional } from '../../skins/optional.ts';
import type { Turn } from '../../stores/play.ts';
import { useSettings } from '../../stores/settings.ts';
import { Announcer } from './Announcer.tsx';
import { Clue } from './Clue.tsx';
import { Helps } from './Helps.tsx';
import { useRoundKeys } from './keys.ts';
import { Result } from './Result.tsx';
import { Solver } from './Solver.tsx';
import { Stage } from './Stage.tsx';
import { Tiles } from './Tiles.tsx';
import { Word } from './Word.tsx';
import './round.css';
import './panel.css';

const Confetti = optional(() => import('../../skins/modern/Confetti.tsx'));

interface Props {
  round: Round;
  turn: Turn;
  /** The name of the word's theme. */
  topic: string;
  /** What giving up would cost, if anything. */
  stake?: string;
  act: (action: Action) => void;
  next: () => void;
}

/** One round from first guess to result, whatever the mode. */
export function RoundScreen({ round, turn, topic, stake, act, next }: Props): ReactNode {
  const letterCase = useSettings((settings) => settings.letterCase);
  const figure = useSettings((settings) => settings.figure);
  const view = viewOf(round, letterCase);
  const { status, misses, limit } = view;
  const word = useRef<HTMLElement>(null);

  // What happened before this screen came up is not celebrated a second time.
  const [arrival] = useState(turn.number);
  const latest = turn.number === arrival ? undefined : turn.events.at(-1)?.type;

  useRoundKeys(act, () => (status === 'playing' ? act({ type: 'submit' }) : next()));

  // The buttons in the panel come and go; the focus must not go with them.
  useEffect(() => {
    if (document.activeElement === document.body) word.current?.focus({ preventScroll: true });
  });

  function panel(): ReactNode {
    if (status !== 'playing') return <Result round={round} next={next} />;
    if (round.draft) return <Solver round={round} act={act} />;
    return (
      <Helps round={round} stake={stake} act={act} onResume={() => word.current?.focus()}>
        <Clue view={view} topic={topic} />
      </Helps>
    );
  }

  return (
    <main className="round" data-status={status} data-misses={misses}>
      <Stage {...{ figure, status, misses, limit }} hit={latest === 'hit' ? turn.number : null} />
      <Word ref={word} view={view} />
      <div className="panel">{panel()}</div>
      <Tiles view={view} act={act} />
      <Announcer round={round} view={view} turn={turn} topic={topic} />
      <Suspense>{latest === 'won' && <Confetti />}</Suspense>
    </main>
  );
}
