import { useEffect, useRef, type ReactNode } from 'react';
import { PLAY } from '../../messages/play.ts';
import type { Action } from '../../rules/hangman/reducer.ts';
import { blanks, type Round } from '../../rules/hangman/round.ts';
import { Icon } from '../parts/Icon.tsx';
import { ERASE } from '../parts/icons.ts';
import { useText } from '../parts/text.ts';
import { Hint } from './Hint.tsx';
import { Prompt } from './Prompt.tsx';

export function Solver({ round, act }: { round: Round; act: (action: Action) => void }): ReactNode {
  const text = useText(PLAY);
  const check = useRef<HTMLButtonElement>(null);
  const full = round.draft?.length === blanks(round).length;

  // Otherwise Enter would press the tile that was used last.
  useEffect(() => {
    if (full) check.current?.focus();
  }, [full]);

  return (
    <Prompt
      message={
        <>
          <p className="note">{text.solving}</p>
          <Hint round={round} />
        </>
      }
    >
      <button className="button" onClick={() => act({ type: 'cancel' })}>
        {text.cancel}
      </button>
      <button className="button" aria-label={text.erase} onClick={() => act({ type: 'erase' })}>
        <Icon path={ERASE} />
      </button>
      <button
        ref={check}
        className="button primary"
        data-focus
        aria-disabled={!full}
        onClick={() => act({ type: 'submit' })}
      >
        {text.check}
      </button>
    </Prompt>
  );
}
