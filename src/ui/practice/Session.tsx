import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { MENUS } from '../../messages/menus.ts';
import { MODES } from '../../messages/modes.ts';
import { canSpeak, speak, watchVoices } from '../../platform/speech.ts';
import { queueAfter, type Practice } from '../../rules/hangman/practice.ts';
import { status, type Puzzle } from '../../rules/hangman/round.ts';
import { markIntroduced, practice, practiseNext } from '../../stores/practice.ts';
import { useSettings } from '../../stores/settings.ts';
import { Icon } from '../parts/Icon.tsx';
import { SPEECH } from '../parts/more-icons.ts';
import { goTo } from '../parts/route.ts';
import { Tally } from '../parts/Tally.tsx';
import { useText } from '../parts/text.ts';
import { TopBar } from '../parts/TopBar.tsx';
import { Prompt } from '../round/Prompt.tsx';
import { TableRound } from '../round/TableRound.tsx';

/** A word without a hint is spoken, or else shown for a moment. */
function Introduction({
  puzzle: { word, language },
  aloud,
}: {
  puzzle: Puzzle;
  aloud: boolean;
}): ReactNode {
  const text = useText(MODES).practice;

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
      <main className="trouble">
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
  const text = useText(MODES).practice;
  const { screens } = useText(MENUS);
  const sound = useSettings((settings) => settings.sound);
  const { puzzle } = game.round;
  const voiced = useSyncExternalStore(watchVoices, () => canSpeak(puzzle.language));
  const left = status(game.round) === 'playing' ? game.queue.length + 1 : queueAfter(game).length;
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
        <Tally figures={[[text.left, left]]} />
      </TopBar>
      {game.introduced ? (
        <TableRound
          table={practice}
          next={() => void next()}
          nextLabel={left === 0 ? text.finish : undefined}
        />
      ) : (
        <Introduction puzzle={puzzle} aloud={voiced && sound} />
      )}
    </>
  );
}
