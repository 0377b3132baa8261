import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useScene } from '../../stores/library/scenes.ts';
import { goTo } from '../../ui/frame/address.ts';
import { useAttempt } from '../../ui/frame/attempt.tsx';
import { Counters } from '../../ui/frame/Counters.tsx';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { useText } from '../../ui/locale/text.ts';
import { RoundScreen } from '../../ui/round/RoundScreen.tsx';
import { wordOf } from '../../ui/voice/sayings.ts';
import { SpeakButton } from '../../ui/voice/SpeakButton.tsx';
import { WritingRound } from '../../ui/writing/WritingRound.tsx';
import { Look } from './Look.tsx';
import { wordsLeft, type Practice } from './rules.ts';
import { followEdits, practiceGame, practiseNext } from './store.ts';

async function next(): Promise<void> {
  if (!(await practiseNext())) goTo('practice', { replace: true });
}

export function Session({ game }: { game: Practice }): ReactNode {
  const { practice: text, menus, voice } = useText();
  const { round, source, introduced } = game;
  const { act, store } = practiceGame;
  const turn = useStore(store, (state) => state.turn);
  const scene = useScene(source.theme);
  const left = wordsLeft(game).length;
  const { attempt, error } = useAttempt();
  const Round = round.writing ? WritingRound : RoundScreen;

  useEffect(() => void followEdits().catch(() => {}), []);

  return (
    <>
      <TopBar title={menus.screens.practice.name}>
        {introduced && !round.writing && (
          <SpeakButton
            className="button slim"
            label={voice.word}
            sayings={[wordOf(round.puzzle)]}
          />
        )}
        <Counters figures={[[text.left, left]]} />
      </TopBar>
      {error && <div className="page">{error}</div>}
      {introduced ? (
        <Round
          {...{ round, turn, scene, act }}
          topic={source.name}
          next={() => attempt(next)}
          nextLabel={left === 0 ? text.finish : undefined}
        />
      ) : (
        <Look puzzle={round.puzzle} scene={scene} onReady={() => act({ type: 'introduced' })} />
      )}
    </>
  );
}
