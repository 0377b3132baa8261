import type { ReactNode } from 'react';
import { PLAY } from '../../messages/play.ts';
import type { Action } from '../../rules/hangman/reducer.ts';
import { offers, type Round } from '../../rules/hangman/round.ts';
import { Icon } from '../parts/Icon.tsx';
import { BULB } from '../parts/icons.ts';
import { useText } from '../parts/text.ts';

/** For modes whose only help is the hint. */
export function HintButton({
  round,
  act,
}: {
  round: Round;
  act: (action: Action) => void;
}): ReactNode {
  const text = useText(PLAY);
  return (
    offers(round, 'hint') && (
      <button className="button slim" onClick={() => act({ type: 'help', help: 'hint' })}>
        <Icon path={BULB} />
        {text.help.hint}
      </button>
    )
  );
}
