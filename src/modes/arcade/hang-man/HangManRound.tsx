import { useEffect, useRef, type ReactNode } from 'react';
import { baseLanguage } from '../../../languages/index.ts';
import type { DealtRound } from '../../../rules/round/deal.ts';
import type { Action } from '../../../rules/round/reducer.ts';
import { viewOf } from '../../../rules/round/view.ts';
import type { Turn } from '../../../engine/events.ts';
import { useSettings } from '../../../stores/settings.ts';
import { nameOfLanguage } from '../../../ui/locale/language-names.tsx';
import { useText } from '../../../ui/locale/text.ts';
import { Announcer } from '../../../engine/round/Announcer.tsx';
import { Hint } from '../../../engine/round/Hint.tsx';
import { HintButton } from '../../../engine/round/HintButton.tsx';
import { useFocusHome } from '../../../engine/round/hooks.ts';
import { LATE_KEY_MS, useRoundKeys } from '../../../engine/round/keys.ts';
import { Tiles } from '../../../engine/round/Tiles.tsx';
import { Word } from '../../../engine/round/Word.tsx';
import { Button } from '../../../ui/widgets/Button.tsx';
import { useAnyKey } from './any-key.ts';
import { roundCells } from './cells.ts';
import { hangManGame } from './store.ts';
import { Television } from './Television.tsx';

export function HangManRound({
  game: { round, source },
  turn,
}: {
  game: DealtRound;
  turn: Turn;
}): ReactNode {
  const { hangMan: text, play } = useText();
  const { figure, letterCase, language, wordLanguage } = useSettings();
  // The original's words are English, whoever plays.
  const spoken = baseLanguage(round.puzzle.language);
  const foreign =
    (spoken !== language || spoken !== wordLanguage) &&
    play.wordsIn(nameOfLanguage(spoken, language));
  const view = viewOf(round, letterCase);
  const over = view.status !== 'playing';
  const gentle = figure !== 'gallows';
  const word = useFocusHome();
  const ended = useRef(Infinity);

  useEffect(() => {
    ended.current = over ? performance.now() : Infinity;
  }, [over]);

  const again = () => void hangManGame.next();
  const anyKey = () => performance.now() - ended.current > LATE_KEY_MS && again();
  const act = (action: Action) => (over ? anyKey() : hangManGame.act(action));
  useRoundKeys(hangManGame.act, again);
  useAnyKey(anyKey);

  const verdict = view.status === 'won' ? text.won : gentle ? text.lostGently : text.lost;
  return (
    <main className="hang-man" data-status={view.status} data-misses={view.misses}>
      <Television cells={roundCells(view, round.tried, text, gentle)} onTap={anyKey} />
      <div className="unseen">
        <Word ref={word} view={view} />
        <p>{over ? `${verdict} ${text.again}` : text.prompt}</p>
      </div>
      <div className="aside">
        {over ? (
          <Button slim primary label={text.playAgain} onClick={again} />
        ) : (
          <HintButton round={round} act={act} />
        )}
        <Hint round={round} withPicture />
        {foreign && !round.hinted && !over && <p className="hint">{foreign}</p>}
      </div>
      <Tiles view={view} act={act} />
      <Announcer
        round={round}
        view={view}
        turn={turn}
        topic={foreign ? `${source.name}, ${foreign}` : source.name}
      />
    </main>
  );
}
