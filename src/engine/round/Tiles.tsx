import { memo, useMemo, type ReactNode } from 'react';
import type { Action } from '../../rules/round/reducer.ts';
import type { TileState, View } from '../../rules/round/view.ts';
import { columnsFor, keyboardRows } from '../../rules/words/keyboard.ts';
import { isVowel } from '../../rules/words/letters.ts';
import { usePresentation } from '../../stores/presentation.ts';
import { useText } from '../../ui/locale/text.ts';
import { useHasChanged } from './hooks.ts';

interface TileProps {
  letter: string;
  face: string;
  state: TileState;
  over: boolean;
  act: (action: Action) => void;
}

const Tile = memo(function Tile({ letter, face, state, over, act }: TileProps): ReactNode {
  const text = useText().play;
  const shaken = useHasChanged(state) && state === 'miss';
  return (
    <button
      className={shaken ? 'tile shaken' : 'tile'}
      data-letter={letter}
      data-state={state}
      data-vowel={isVowel(letter) || undefined}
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
  /** Rows of keys to show in place of the full keyboard. They stretch to fill the width. */
  few?: string[][];
}

export function Tiles({ view, act, usedInLowerCase, few }: Props): ReactNode {
  const text = useText().play;
  const layout = usePresentation((shown) => shown.layout);
  const keys = [...view.tiles.keys()].join(' ');
  const rows = useMemo(
    () => keyboardRows(keys.split(' '), layout, view.language),
    [keys, layout, view.language],
  );
  const over = view.status !== 'playing';

  return (
    <section
      className="tiles"
      aria-label={text.keyboard}
      translate="no"
      dir={view.direction}
      data-rapid
      style={{ '--columns': few?.[0]?.length ?? columnsFor(rows) }}
    >
      {(few ?? rows).map((row, index) => (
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
