import { type ReactNode, useLayoutEffect, useState } from 'react';
import { GameScreen } from '../../engine/GameScreen.tsx';
import { useScene } from '../../stores/library/scenes.ts';
import { today } from '../../stores/today.ts';
import { goTo } from '../../ui/frame/address.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { useText } from '../../ui/locale/text.ts';
import { wordOf } from '../../ui/voice/sayings.ts';
import { SpeakButton } from '../../ui/voice/SpeakButton.tsx';
import { Figures } from '../../ui/widgets/Figures.tsx';
import { Look } from './Look.tsx';
import { type Practice, wordsLeft } from './rules/session.ts';
import { SessionEnd } from './SessionEnd.tsx';
import type { PracticeStore } from './store.ts';

export function Session({ store, game }: { store: PracticeStore; game: Practice }): ReactNode {
  const { practice: text, menus, voice, listEnd } = useText();
  const { round, source, introduced, kind, results } = game;
  const scene = useScene(source.theme);
  const left = wordsLeft(game).length;
  const over = !round && left === 0;
  // Yesterday's session gives way to today's words. One that runs past midnight goes on.
  const [stale] = useState(() => kind !== 'deck' && game.day !== today());
  const leaves = stale || (over && results.length === 0);
  const between = round === null;
  useLayoutEffect(
    () => (leaves ? goTo(routeTo('practice'), { replace: true }) : void store.settle()),
    [leaves, between, store],
  );
  const onReady = () => store.act({ type: 'introduced' });
  if (leaves) return null;

  return (
    <>
      <TopBar title={kind === 'test' ? text.test : menus.screens.practice.name}>
        {introduced && round?.kind === 'guess' && (
          <SpeakButton
            className="button slim"
            label={voice.word}
            sayings={[wordOf(round.puzzle)]}
          />
        )}
        {!over && <Figures className="counters" figures={[[text.left, left]]} />}
      </TopBar>
      <GameScreen
        game={store}
        scene={scene}
        nextLabel={left === 0 ? listEnd.finish : undefined}
        instead={
          over ? (
            <SessionEnd {...{ game, scene }} />
          ) : (
            round && !introduced && <Look puzzle={round.puzzle} {...{ scene, onReady }} />
          )
        }
      />
    </>
  );
}
