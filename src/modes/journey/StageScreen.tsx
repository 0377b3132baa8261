import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameScreen } from '../../engine/GameScreen.tsx';
import { TwistDialog } from '../../engine/twists/TwistDialog.tsx';
import { TwistLabel } from '../../engine/twists/TwistLabel.tsx';
import { status } from '../../rules/round/round.ts';
import { useScene } from '../../stores/library/scenes.ts';
import { useSettings } from '../../stores/settings.ts';
import { useAttempt } from '../../ui/frame/attempt.tsx';
import { hrefTo } from '../../ui/frame/routes.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { MAP } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { LinkButton } from '../../ui/widgets/Button.tsx';
import { Figures } from '../../ui/widgets/Figures.tsx';
import { Cleared } from './Cleared.tsx';
import { carried, refund, type StageRun, stageStatus, twistNow } from './rules/stage.ts';
import { WORDS } from './rules/words.ts';
import { stageGame, startStage, type Stop } from './store.ts';

interface Props {
  stop: Stop;
  following: Stop | undefined;
}

function Words({
  stop,
  following,
  run,
  retry,
}: Props & { run: StageRun; retry: () => void }): ReactNode {
  const text = useText().journey;
  const game = stageGame(stop.theme);
  const { act } = game;
  const scene = useScene(stop.theme);
  const outcome = stageStatus(run);
  // The step that follows a solved word: the twist's announcement, or the stars.
  const [movedOn, setMovedOn] = useState(outcome === 'cleared' ? run.round.puzzle.word : '');
  const twist = twistNow(run);
  const solved = status(run.round) === 'won';
  const asked = solved && movedOn === run.round.puzzle.word;

  function deal(): void {
    setMovedOn('');
    act({ type: 'next', clock: useSettings.getState().clock });
  }

  function next(): void {
    if (outcome === 'failed') retry();
    else if (outcome === 'cleared' || (run.twist && run.at + 2 === WORDS))
      setMovedOn(run.round.puzzle.word);
    else deal();
  }

  if (asked && outcome === 'cleared') return <Cleared {...{ run, scene, following }} />;
  return (
    <>
      <GameScreen
        {...{ game, scene, next }}
        carried={carried(run)}
        nextLabel={{ playing: undefined, cleared: text.toStars, failed: text.retry }[outcome]}
        banner={
          twist && (
            <p className="banner label">
              <TwistLabel {...{ twist, act }} round={run.round} waited={run.waited} />
            </p>
          )
        }
      >
        {outcome === 'failed' && <LinkButton label={text.map} href={hrefTo('journey')} />}
        {solved && outcome === 'playing' && refund(run) > 0 && (
          <p className="refund">{text.refund(refund(run))}</p>
        )}
      </GameScreen>
      {asked && run.twist && (
        <TwistDialog
          title={text.lastWord}
          ready={text.ready}
          twist={run.twist}
          onReady={deal}
          onClose={() => setMovedOn('')}
        />
      )}
    </>
  );
}

export function StageScreen({ stop, following }: Props): ReactNode {
  const text = useText().journey;
  const { game: run } = useStore(stageGame(stop.theme).store);
  const { attempt } = useAttempt();
  const start = () => attempt(() => startStage(stop));

  // For an address that was typed or bookmarked.
  const begin = useEffectEvent(() => run ?? start());
  useEffect(() => void begin(), []);

  return (
    <>
      <TopBar title={`${stop.number}. ${stop.listing.name}`} quiet>
        <strong className="stage-number" aria-hidden="true">
          {text.stage(stop.number)}
        </strong>
        <a
          className="icon-button to-map"
          href={hrefTo('journey')}
          aria-label={text.map}
          title={text.map}
        >
          <Icon path={MAP} />
        </a>
        {run && (
          <Figures
            className="counters"
            figures={[
              [text.word, `${run.at + 1}/${WORDS}`],
              [text.hintsLeft(run.hints - run.hintsUsed), run.hints - run.hintsUsed],
            ]}
          />
        )}
      </TopBar>
      {run && <Words {...{ stop, following, run }} retry={start} />}
    </>
  );
}
