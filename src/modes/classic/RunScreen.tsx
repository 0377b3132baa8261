import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { ListScreen } from '../../engine/ListScreen.tsx';
import { useLatestEvent } from '../../engine/round/hooks.ts';
import { WORD_LANGUAGES } from '../../languages/index.ts';
import { wantsStillness } from '../../platform/screen/frames.ts';
import { chosenIn } from '../../rules/round/deal.ts';
import type { Scene } from '../../rules/words/scenes.ts';
import { Counters } from '../../ui/frame/Counters.tsx';
import { useText } from '../../ui/locale/text.ts';
import { Dare, DareBanner } from './Dare.tsx';
import { RunCard, ShareRun } from './RunCard.tsx';
import { factorOf, isLost, newRun, offeredDare, pointsOf, runIn, runSoFar } from './score.ts';
import { classicGames, savedRuns } from './store.ts';
import './run.css';

const useGame = () => useStore(classicGames.guess.store, (state) => state.game);

export function RunCounters(): ReactNode {
  const text = useText().play;
  const game = useGame();
  const run = game ? runSoFar(game) : newRun('');
  const factor = factorOf(run);
  return (
    <Counters
      figures={[
        [text.streak, game?.streak ?? 0],
        [factor > 1 && game?.streak ? `${text.score} ×${factor}` : text.score, run.score, true],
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
  const text = useText().play;
  const game = useGame();
  const latest = useLatestEvent(useStore(classicGames.guess.store, (state) => state.turn));
  const runs = useStore(savedRuns.store);
  if (!game) return <ListScreen game={classicGames.guess} scene={scene} />;

  const [before, run, points] = [runIn(game), runSoFar(game), pointsOf(game)];
  const best = runs.find(({ limit }) => limit === run.limit)?.score ?? Infinity;
  const passes = points > 0 && before.score <= best && run.score > best;
  const ended = isLost(game) && run.score > 0;
  const endless = WORD_LANGUAGES.includes(chosenIn(game.source.choice));
  return (
    <>
      <ListScreen
        game={classicGames.guess}
        scene={scene}
        wins={run.wins}
        stake={game.streak ? text.reallyGiveUp(game.streak) : undefined}
        hintCost={text.hintHalves}
        reward={points > 0 ? text.points(points) : undefined}
        verdict={passes ? text.newBest : undefined}
        {...(ended && endless && { nextLabel: text.playAgain })}
        banner={<>{before.twist && <DareBanner game={game} />}</>}
        afterwards={
          ended && (
            <>
              <RunCard game={game} />
            </>
          )
        }
      >
        <>
          {offeredDare(game) && <Dare game={game} />}
          {ended && <ShareRun game={game} />}
        </>
      </ListScreen>
      {latest === 'won' && <FlyingPoints points={points} />}
    </>
  );
}
