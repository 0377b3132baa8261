import { memo, useDeferredValue, useMemo, type ReactNode } from 'react';
import { PLAY } from '../../messages/play.ts';
import type { Action } from '../../rules/hangman/reducer.ts';
import type { TileState, View } from '../../rules/hangman/view.ts';
import { keyboardRows } from '../../rules/keyboard.ts';
import { useSettings } from '../../stores/settings.ts';
import { useText } from '../parts/text.ts';
import './tiles.css';

interface TileProps {
  letter: string;
  face: string;
  state: TileState;
  over: boolean;
  act: (action: Action) => void;
}

const Tile = memo(function Tile({ letter, face, state, over, act }: TileProps): ReactNode {
  const text = useText(PLAY);
  // Starting an animation is slow, so it waits until the answer shows.
  const shaken = useDeferredValue(state) === 'miss';
  return (
    <button
      className={shaken ? 'tile shaken' : 'tile'}
      data-letter={letter}
      data-state={state}
      aria-label={state === 'unused' ? undefined : `${letter}, ${text.tile[state]}`}
      // Not `disabled`, which would drop the focus of someone playing with Tab and Enter.
      aria-disabled={over || state !== 'unused'}
      onClick={() => act({ type: 'letter', letter })}
    >
      {face}
    </button>
  );
});

interface Props {
  view: View;
  act: (action: Action) => void;
  usedInLowerCase?: boolean;
}

export function Tiles({ view, act, usedInLowerCase }: Props): ReactNode {
  const text = useText(PLAY);
  const layout = useSettings((settings) => settings.layout);
  const keys = [...view.tiles.keys()].join(' ');
  const rows = useMemo(
    () => keyboardRows(keys.split(' '), layout, view.language),
    [keys, layout, view.language],
  );
  // It changes every tile, which can wait until the last guess shows.
  const over = useDeferredValue(view.status !== 'playing');
  const widest = Math.max(9, ...rows.map((row) => row.length));
  return (
    <section
      className="tiles"
      aria-label={text.keyboard}
      translate="no"
      style={{ '--columns': widest }}
    >
      {rows.map((row, index) => (
        <div key={index} className="tile-row">
          {row.map((letter) => (
            <Tile
              key={letter}
              letter={letter}
              face={
                usedInLowerCase && view.tiles.get(letter) !== 'unused'
                  ? letter.toLocaleLowerCase(view.language)
                  : letter
              }
              state={view.tiles.get(letter) ?? 'unused'}
              over={over}
              act={act}
            />
          ))}
        </div>
      ))}
    </section>
  );
}
