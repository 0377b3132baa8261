import { useEffect, useRef, type ReactNode } from 'react';
import type { Action } from '../../rules/round/reducer.ts';
import { blanks, type Round } from '../../rules/round/round.ts';
import { ERASE } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Hint } from './Hint.tsx';
import { Prompt } from './Prompt.tsx';

export function Solver({ round, act }: { round: Round; act: (action: Action) => void }): ReactNode {
  const text = useText().play;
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
      <Button label={text.cancel} onClick={() => act({ type: 'cancel' })} />
      <Button
        icon={ERASE}
        aria-label={text.erase}
        data-rapid
        onClick={() => act({ type: 'erase' })}
      />
      <Button
        primary
        label={text.check}
        ref={check}
        data-focus
        aria-disabled={!full}
        onClick={() => act({ type: 'submit' })}
      />
    </Prompt>
  );
}
