import { type ReactNode, Suspense, useDeferredValue } from 'react';
import { lazyComponent } from '../../platform/lazy.ts';
import type { Action } from '../../rules/round/reducer.ts';
import type { Round } from '../../rules/round/round.ts';
import { viewOf } from '../../rules/round/view.ts';
import type { Scene } from '../../rules/words/scenes.ts';
import { cheerFor } from '../../skins/figure.ts';
import { usePresentation } from '../../stores/presentation.ts';
import { useText } from '../../ui/locale/text.ts';
import type { Turn } from '../events.ts';
import { Announcer } from './Announcer.tsx';
import { Celebration } from './Celebration.tsx';
import { Clue } from './Clue.tsx';
import { Helps } from './Helps.tsx';
import { useFocusHome, useLatestEvent } from './hooks.ts';
import { useRoundKeys } from './keys.ts';
import { ResultPrompt } from './ResultPrompt.tsx';
import { Solver } from './Solver.tsx';
import { newsIn, verdictOf } from './speech.ts';
import { Stage } from './Stage.tsx';
import { Tiles } from './Tiles.tsx';
import { Word } from './Word.tsx';
import './feedback.css';
import './helps.css';

const KanaField = lazyComponent<Pick<RoundProps, 'act'>>(() => import('./KanaField.tsx'), {
  optional: true,
});

/** What a screen for any kind of round takes. */
export interface RoundProps<A = Action> {
  round: Round;
  turn: Turn;
  /** The name of the word's theme. */
  topic: string;
  scene: Scene;
  /** What giving up would cost, if anything. */
  stake?: string;
  act: (action: A) => void;
  next: () => void;
  nextLabel?: string;
}

export interface GuessingProps extends RoundProps {
  /** Misses from earlier words. They count beside the round's own, and are not in its limit. */
  carried?: number;
  /** The result's heading, for games in which "you" would not say which player is meant. */
  verdict?: string;
  /** The words won so far in a run. The scene and the figure's cheer change with this number. */
  wins?: number;
  /** Set where hints are scarce. They are text alone then, since a picture would be the answer. */
  hintsLeft?: number;
  /** What the word would score now. */
  worth?: number;
  /** What a right Solve adds for each blank. */
  perBlank?: number;
  /** Elements of the class `sign`, which lie over the scene, during the round and after it. */
  signs?: ReactNode;
  /** What the word has scored. */
  reward?: string;
  /** What a screen reader says of the game after each move, in place of the misses left. */
  standing?: string;
  /** Further buttons beside the result. */
  children?: ReactNode;
  /** An element of the class `banner`, which lies over the scene while the round runs. */
  banner?: ReactNode;
  /** An element of the class `afterwards`, which replaces the tiles once the round is over. */
  afterwards?: ReactNode;
}

/** One round from first guess to result, whatever the mode. */
export function RoundScreen({
  round,
  turn,
  topic,
  scene,
  carried = 0,
  stake,
  act,
  next,
  nextLabel,
  verdict,
  wins = 0,
  hintsLeft,
  worth,
  perBlank,
  signs,
  reward,
  standing,
  children,
  banner,
  afterwards,
}: GuessingProps): ReactNode {
  const text = useText().play;
  const letterCase = usePresentation((shown) => shown.letterCase);

  const own = viewOf(round, letterCase);
  const view = { ...own, misses: own.misses + carried, limit: own.limit + carried };
  const { status, misses, limit } = view;
  const word = useFocusHome();
  const latest = useLatestEvent(turn);
  const hit = latest === 'hit' ? turn.number : null;
  const picture =
    (round.hinted || status !== 'playing') && hintsLeft === undefined ? round.puzzle : undefined;
  // The figure is the slow part of a guess, so it follows a moment after the word and the tile.
  const stage = useDeferredValue(
    <Stage {...{ scene, status, misses, limit, hit, picture, wins }} cheer={cheerFor(own, wins)} />,
  );

  useRoundKeys(act, () => (status === 'playing' ? act({ type: 'submit' }) : next()));

  function panel(): ReactNode {
    if (status !== 'playing')
      return (
        <ResultPrompt
          round={round}
          next={next}
          label={nextLabel}
          reward={reward}
          verdict={verdict ?? verdictOf(round, text, turn.events)}
        >
          {children}
        </ResultPrompt>
      );
    if (round.draft) return <Solver round={round} act={act} />;
    return (
      <Helps
        round={round}
        hintsLeft={hintsLeft}
        perBlank={perBlank}
        stake={stake}
        act={act}
        onResume={() => word.current?.focus()}
      >
        <Clue view={view} topic={topic} worth={worth} news={latest && newsIn(turn.events, text)} />
      </Helps>
    );
  }

  return (
    <main
      className="round"
      data-status={status}
      data-misses={misses}
      data-dodged={latest && turn.events[0]?.type === 'dodged' ? turn.number % 2 : undefined}
    >
      {stage}
      {signs && <div className="signs">{signs}</div>}
      {status === 'playing' && banner}
      {status === 'playing' && view.tiles.has('あ') && (
        <Suspense>
          <KanaField act={act} />
        </Suspense>
      )}
      <Word ref={word} view={view} />
      <div className="panel">{panel()}</div>
      <Tiles view={view} act={act} />
      {status !== 'playing' && afterwards}
      <Announcer
        round={round}
        view={view}
        turn={turn}
        topic={topic}
        standing={standing ?? reward}
      />
      {latest === 'won' && <Celebration />}
    </main>
  );
}
