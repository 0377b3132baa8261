import type { ReactNode } from 'react';
import type { Action } from '../../rules/round/reducer.ts';
import { offers, type Round } from '../../rules/round/round.ts';
import { Icon } from '../icons/Icon.tsx';
import { BULB } from '../icons/icons.ts';
import { usePlayText } from '../locale/text.ts';

/** For modes whose only help is the hint. */
export function HintButton({
  round,
  act,
}: {
  round: Round;
  act: (action: Action) => void;
}): ReactNode {
  const text = usePlayText();
  return (
    offers(round, 'hint') && (
      <button className="button slim" onClick={() => act({ type: 'help', help: 'hint' })}>
        <Icon path={BULB} />
        {text.help.hint}
      </button>
    )
  );
}
