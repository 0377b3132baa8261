import { useEffect, useRef, type ReactNode } from 'react';
import { RETRO } from '../../messages/retro.ts';
import type { Action } from '../../rules/hangman/reducer.ts';
import { viewOf } from '../../rules/hangman/view.ts';
import { hangMan } from '../../stores/hang-man.ts';
import { useSettings } from '../../stores/settings.ts';
import type { Game, Turn } from '../../stores/table.ts';
import { useText } from '../parts/text.ts';
import { Announcer } from '../round/Announcer.tsx';
import { Hint } from '../round/Hint.tsx';
import { HintButton } from '../round/HintButton.tsx';
import { useFocusHome } from '../round/hooks.ts';
import { useRoundKeys } from '../round/keys.ts';
import { Tiles } from '../round/Tiles.tsx';
import { Word } from '../round/Word.tsx';
import { useAnyKey } from './any-key.ts';
import { roundCells } from './cells.ts';
import { Television } from './Television.tsx';

/** A guess that comes this soon after the end was meant for the round, not as "any key". */
const GRACE_MS = 700;

export function Round({ game: { round, source }, turn }: { game: Game; turn: Turn }): ReactNode {
  const text = useText(RETRO).hangMan;
  const { figure, letterCase } = useSettings();
  const view = viewOf(round, letterCase);
  const over = view.status !== 'playing';
  const gentle = figure !== 'gallows';
  const word = useFocusHome();
  const ended = useRef(Infinity);

  useEffect(() => {
    ended.current = over ? performance.now() : Infinity;
  }, [over]);

  const again = () => void hangMan.next();
  const anyKey = () => performance.now() - ended.current > GRACE_MS && again();
  const act = (action: Action) => (over ? anyKey() : hangMan.act(action));
  useRoundKeys(hangMan.act, again);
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
          <button className="button slim primary" onClick={again}>
            {text.playAgain}
          </button>
        ) : (
          <HintButton round={round} act={act} />
        )}
        <Hint round={round} />
      </div>
      <Tiles view={view} act={act} />
      <Announcer round={round} view={view} turn={turn} topic={source.name} />
    </main>
  );
}
