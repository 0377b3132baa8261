import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { ListScreen } from '../../engine/ListScreen.tsx';
import { Celebration } from '../../engine/round/Celebration.tsx';
import { useLatestEvent } from '../../engine/round/hooks.ts';
import { wantsStillness } from '../../platform/screen/frames.ts';
import type { Scene } from '../../rules/words/scenes.ts';
import { useText } from '../../ui/locale/text.ts';
import { Figures } from '../../ui/widgets/Figures.tsx';
import { Dare, DareBanner } from './Dare.tsx';
import { EndRunDialog } from './EndRunDialog.tsx';
import { Finale } from './Finale.tsx';
import { BestSign, SumSign } from './Signs.tsx';
import { standingOf } from './ranking.ts';
import { hasEnd } from './rules.ts';
import {
  type ClassicGame,
  climbs,
  hintsLeft,
  isAtStake,
  isOver,
  isWon,
  limitOf,
  livesAfter,
  multiplierOf,
  newRun,
  runSoFar,
  sumOf,
  WINS_PER_HINT,
  WINS_PER_STEP,
  WINS_TO_SUMMIT,
} from './score.ts';
import { classicGames, savedRuns } from './store.ts';
import './run.css';

const useGame = () => useStore(classicGames.guess.store, (state) => state.game);

const hasFinale = (game: ClassicGame): boolean =>
  isOver(game) && !game.run.ended && game.run.score > 0 && !hasEnd(game.source.choice);

export function RunCounters(): ReactNode {
  const text = useText().play;
  const game = useGame();
  const run = game ? runSoFar(game) : newRun('');
  const multiplier = multiplierOf(run);
  // The finale leads with the score, and has no use for a streak of 0.
  if (game && hasFinale(game)) return null;
  return (
    <Figures
      className="counters"
      figures={[
        [text.streak, game?.streak ?? 0],
        [
          multiplier > 1 && game?.streak ? `${text.score} ×${multiplier}` : text.score,
          run.score,
          true,
        ],
      ]}
    />
  );
}

/** Carries a word's points from the word to the score. */
function FlyingPoints({ points }: { points: number }): ReactNode {
  const flyer = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const [word, score] = ['.word', '[data-score]'].map((each) =>
      document.querySelector(each)?.getBoundingClientRect(),
    );
    if (!word || !score || wantsStillness()) return;
    const at = ({ x, y, width, height }: DOMRect, lift: number, size: number) =>
      `translate(calc(${x + width / 2}px - 50%), calc(${y + height / 2 - lift}px - 50%)) scale(${size})`;
    flyer.current?.animate(
      [
        { transform: at(word, 20, 0.4), opacity: 0 },
        { transform: at(word, 60, 1.15), opacity: 1, offset: 0.25 },
        { transform: at(word, 66, 1), opacity: 1, offset: 0.55, easing: 'ease-in' },
        { transform: at(score, 0, 0.45), opacity: 1, offset: 0.94 },
        { transform: at(score, 0, 0.4), opacity: 0 },
      ],
      { duration: 1100 },
    );
  }, []);
  return (
    <span ref={flyer} className="flying-points" aria-hidden="true">
      +{points}
    </span>
  );
}

/** Classic's guessing game, with its score. */
export function RunScreen({ scene }: { scene: Scene }): ReactNode {
  const { play: text, run: runText } = useText();
  const { game, turn } = useStore(classicGames.guess.store);
  const latest = useLatestEvent(turn);
  const runs = useStore(savedRuns.store);
  if (!game?.round) return <ListScreen game={classicGames.guess} scene={scene} />;

  const { round } = game;
  const [run, standing, { total, perBlank }] = [
    runSoFar(game),
    standingOf(runs, game),
    sumOf(game),
  ];
  const isClimb = climbs(game.source.choice);
  const scored = isWon(game) && total > 0;
  const passes =
    isClimb &&
    standing.toBeat > 0 &&
    game.run.score <= standing.toBeat &&
    run.score > standing.toBeat;
  // Beside the result, which large print and screen readers have too.
  const halving =
    isClimb && run.wins === WINS_TO_SUMMIT
      ? `. ${runText.halved(livesAfter(run.wins, limitOf(game)))}`
      : '';
  const stepsUp = scored && run.wins % WINS_PER_STEP === 0;
  return (
    <>
      <ListScreen
        game={classicGames.guess}
        scene={scene}
        wins={run.wins}
        stake={
          isAtStake(game) && run.score > 0
            ? runText.reallyGiveUp(run.score)
            : game.streak
              ? text.reallyGiveUp(game.streak)
              : undefined
        }
        hintsLeft={isClimb ? hintsLeft(run) : undefined}
        worth={total}
        perBlank={perBlank}
        reward={scored ? text.points(total) + halving : undefined}
        verdict={passes ? text.newBest : undefined}
        banner={<DareBanner game={game} />}
        signs={
          <>
            {isClimb && <BestSign score={run.score} toBeat={standing.toBeat} />}
            {scored && <SumSign game={game} />}
            {stepsUp && (
              <p className="sign step">
                {runText.stepUp(multiplierOf(run), isClimb && run.wins % WINS_PER_HINT === 0)}
              </p>
            )}
          </>
        }
        {...(hasFinale(game) && {
          instead: <Finale {...{ game, round, standing, turn, scene }} />,
        })}
      >
        <Dare game={game} />
      </ListScreen>
      {latest === 'won' && scored && <FlyingPoints points={total} />}
      {latest === 'won' && passes && <Celebration />}
      <EndRunDialog game={game} />
    </>
  );
}
