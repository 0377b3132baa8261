import { use, useEffect, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { loadOnce } from '../../../platform/lazy.ts';
import { wantsStillness } from '../../../platform/screen/frames.ts';
import { gamepadPoller, type Control } from '../../../platform/screen/gamepad.ts';
import type { Chase, MazeEvent } from '../../../rules/maze/life.ts';
import type { Picture } from '../../../rules/maze/picture.ts';
import type { Plan } from '../../../rules/maze/plan.ts';
import { melodyFor } from '../../../skins/maze.ts';
import type { Skin } from '../../../skins/skin.ts';
import { PAUSE, PLAY_ICON } from '../../../ui/icons/icons.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Figures } from '../../../ui/widgets/Figures.tsx';
import type { Arcade, Frame } from './store.ts';
import { useSkin } from '../../../ui/frame/skin.ts';
import { useText } from '../../../ui/locale/text.ts';
import { useFocusHome } from '../../../engine/round/hooks.ts';
import { playNotes } from '../../../engine/sounds.ts';
import { dialogIsOpen } from '../../../engine/round/typing.ts';
import { Canvas } from './Canvas.tsx';
import { useControls } from './controls.ts';
import { Pad } from './Pad.tsx';
import './maze.css';

const lookOf = loadOnce((skin: Skin) => skin.loadMaze());

interface Props<G, E> extends ComponentProps<'main'> {
  arcade: Arcade<G, E>;
  game: G;
  plan: Plan;
  best: number;
  /** The figure that tells how far the player has come. */
  stage: [name: string, value: number];
  pictureOf: (frame: Frame<G, E>) => Omit<Picture, 'seconds'>;
  /** Deals with a frame, and returns the events that are the maze's own. */
  follow: (frame: Frame<G, E>) => MazeEvent[];
  again: () => void;
}

/** Everything around a maze: scores, controls, pausing, and the messages over it. */
export function MazeScreen<G extends Chase, E>(props: Props<G, E>): ReactNode {
  const { arcade, game, plan, best, stage, pictureOf, follow, again, children, ...main } = props;
  const text = useText().arcade;
  const look = use(lookOf(useSkin()));
  const halt = useStore(arcade.store, (state) => state.halt);
  const area = useFocusHome();
  const [poll] = useState(gamepadPoller);
  const [still] = useState(wantsStillness);
  const drawn = useRef<G>(null);
  const over = game.phase === 'over';

  function control(pressed: Control, at: number): void {
    if (pressed !== 'start') arcade.steer(pressed, at);
    else if (over) again();
    else if (halt) arcade.resume();
    else arcade.pause();
  }

  function frame(now: number, force: boolean): Picture | undefined {
    if (dialogIsOpen()) arcade.pause();
    else for (const pressed of poll()) control(pressed, now);
    const current = arcade.advance(now);
    if (!current) return undefined;
    for (const event of follow(current))
      playNotes(look.voice(melodyFor(event, current.game.score / 10)));
    const unchanged = drawn.current === current.game && (halt !== null || over);
    drawn.current = current.game;
    return unchanged && !force ? undefined : { ...pictureOf(current), seconds: still ? 0 : now };
  }

  useControls(area, control);

  useEffect(() => {
    document.addEventListener('visibilitychange', arcade.pause);
    return () => {
      document.removeEventListener('visibilitychange', arcade.pause);
      arcade.pause();
    };
  }, [arcade]);

  const state = over ? 'over' : (halt ?? game.phase);

  return (
    <main ref={area} tabIndex={-1} data-state={state} {...main}>
      {children}
      <Figures
        className="figures"
        figures={[
          [text.score, game.score, true],
          [text.lives, game.lives],
          stage,
          [text.best, best],
        ]}
      />
      <div className="board">
        <div className="maze" style={{ '--columns': plan.width, '--rows': plan.height }}>
          <Canvas plan={plan} look={look} onFrame={frame} />
          {state === 'ready' && (
            <p className="ready" aria-hidden="true">
              {text.states.ready}
            </p>
          )}
          {state === 'waiting' && (
            <Button primary className="begin" label={text.states.waiting} onClick={arcade.resume} />
          )}
          {(over || state === 'paused') && (
            <div className="sign">
              <h2>{text.states[state]}</h2>
              {over && <p>{text.result(game.score, best)}</p>}
              <Button
                primary
                label={over ? text.again : text.resume}
                onClick={() => control('start', 0)}
              />
            </div>
          )}
        </div>
      </div>
      <Pad onSteer={arcade.steer} />
      <p className="keys note">{text.keys}</p>
      <Button
        className="pause"
        icon={halt ? PLAY_ICON : PAUSE}
        aria-label={text.pause}
        aria-pressed={halt === 'paused'}
        onClick={halt ? arcade.resume : arcade.pause}
      />
      <output className="unseen">
        {text.states[state]}{' '}
        {state !== 'running' && `${text.lives}: ${game.lives}. ${text.score}: ${game.score}.`}
      </output>
    </main>
  );
}
