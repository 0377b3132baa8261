import { useDeferredValue, type ReactNode } from 'react';
import type { Action } from '../../rules/hangman/reducer.ts';
import type { Round } from '../../rules/hangman/round.ts';
import { viewOf } from '../../rules/hangman/view.ts';
import type { Turn } from '../../stores/table.ts';
import { useSettings } from '../../stores/settings.ts';
import { Later, useHeldBack } from '../parts/Later.tsx';
import { Announcer } from './Announcer.tsx';
import { Celebration } from './Celebration.tsx';
import { Clue } from './Clue.tsx';
import { Helps } from './Helps.tsx';
import { useFocusHome, useLatestEvent } from './hooks.ts';
import { useRoundKeys } from './keys.ts';
import { Result } from './Result.tsx';
import { Solver } from './Solver.tsx';
import { Stage } from './Stage.tsx';
import { Tiles } from './Tiles.tsx';
import { Word } from './Word.tsx';
import './round.css';
import './panel.css';

interface Props {
  round: Round;
  turn: Turn;
  /** The name of the word's theme. */
  topic: string;
  /** What giving up would cost, if anything. */
  stake?: string;
  act: (action: Action) => void;
  next: () => void;
  nextLabel?: string;
  /** Further buttons beside the result. */
  children?: ReactNode;
}

/** One round from first guess to result, whatever the mode. */
export function RoundScreen({
  round,
  turn,
  topic,
  stake,
  act,
  next,
  nextLabel,
  children,
}: Props): ReactNode {
  const letterCase = useSettings((settings) => settings.letterCase);
  const figure = useSettings((settings) => settings.figure);
  const view = viewOf(round, letterCase);
  const { status, misses, limit } = view;
  const word = useFocusHome();
  // A hint or a result may need more than the panel's usual height, so it is not held back.
  const bare = useHeldBack('text') && status === 'playing' && !round.hinted;
  const latest = useLatestEvent(turn);

  // The last guess shows before its result. Until that has the focus, Enter is not for any button.
  const ending = useDeferredValue(status) === 'playing' && status !== 'playing';

  useRoundKeys(act, () => (status === 'playing' ? act({ type: 'submit' }) : next()), ending);

  function panel(): ReactNode {
    if (status !== 'playing')
      return (
        <Result round={round} next={next} label={nextLabel}>
          {children}
        </Result>
      );
    if (round.draft) return <Solver round={round} act={act} />;
    return (
      <Helps round={round} stake={stake} act={act} onResume={() => word.current?.focus()}>
        <Later>
          <Clue view={view} topic={topic} />
        </Later>
      </Helps>
    );
  }

  return (
    <main className="round" data-status={status} data-misses={misses}>
      <Later part="scene" spacer={<div className="stage" />}>
        <Stage {...{ figure, status, misses, limit }} hit={latest === 'hit' ? turn.number : null} />
      </Later>
      <Word ref={word} view={view} />
      <div className="panel">
        <Later now={!ending}>{!bare && panel()}</Later>
      </div>
      <Tiles view={view} act={act} />
      <Later part="text">
        <Announcer round={round} view={view} turn={turn} topic={topic} />
        {latest === 'won' && <Celebration />}
      </Later>
    </main>
  );
}
