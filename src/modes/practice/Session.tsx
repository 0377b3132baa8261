import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { canSpeak, speak, watchVoices } from '../../platform/speech.ts';
import type { Puzzle } from '../../rules/round/round.ts';
import { useSettings } from '../../stores/settings.ts';
import { useAttempt } from '../../ui/frame/attempt.tsx';
import { Counters } from '../../ui/frame/Counters.tsx';
import { goTo } from '../../ui/frame/address.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { SPEECH } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Prompt } from '../../ui/round/Prompt.tsx';
import { StoredRound } from '../../ui/round/StoredRound.tsx';
import { wordsLeft, type Practice } from './rules.ts';
import { followEdits, practiceGame, practiseNext } from './store.ts';

const markIntroduced = (): void => practiceGame.act({ type: 'introduced' });

/** A word without a hint is spoken, or else shown for a moment. */
function Introduction({
  puzzle: { word, language },
  aloud,
}: {
  puzzle: Puzzle;
  aloud: boolean;
}): ReactNode {
  const text = useText().practice;

  useEffect(() => {
    if (aloud) speak(word, language);
    const timer = setTimeout(markIntroduced, aloud ? 0 : 2500 + 150 * word.length);
    return () => clearTimeout(timer);
  }, [word, language, aloud]);

  const message = (
    <>
      <p>{text.look}</p>
      <p className="flash-card" lang={language} dir="auto">
        {word}
      </p>
    </>
  );
  return (
    !aloud && (
      <main className="centred">
        <Prompt message={message}>
          <button className="button primary" data-focus onClick={markIntroduced}>
            {text.ready}
          </button>
        </Prompt>
      </main>
    )
  );
}

async function next(): Promise<void> {
  if (!(await practiseNext())) goTo('practice', { replace: true });
}

export function Session({ game }: { game: Practice }): ReactNode {
  const text = useText().practice;
  const { screens } = useText().menus;
  const sound = useSettings((settings) => settings.sound);
  const { puzzle } = game.round;
  const voiced = useSyncExternalStore(watchVoices, () => canSpeak(puzzle.language));
  const left = wordsLeft(game).length;
  const { attempt, error } = useAttempt();

  useEffect(() => void followEdits().catch(() => {}), []);

  return (
    <>
      <TopBar title={screens.practice.name}>
        {voiced && (
          <button
            className="button slim"
            aria-label={text.speak}
            title={text.speak}
            onClick={() => speak(puzzle.word, puzzle.language)}
          >
            <Icon path={SPEECH} />
          </button>
        )}
        <Counters figures={[[text.left, left]]} />
      </TopBar>
      {error && <div className="page">{error}</div>}
      {game.introduced ? (
        <StoredRound
          stored={practiceGame}
          next={() => attempt(next)}
          nextLabel={left === 0 ? text.finish : undefined}
        />
      ) : (
        <Introduction puzzle={puzzle} aloud={voiced && sound} />
      )}
    </>
  );
}
