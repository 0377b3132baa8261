import type { ReactNode } from 'react';
import type { Action } from '../../rules/round/reducer.ts';
import { offers, type Round } from '../../rules/round/round.ts';
import { BULB } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';

/** For modes whose only help is the hint. */
export function HintButton({
  round,
  act,
}: {
  round: Round;
  act: (action: Action) => void;
}): ReactNode {
  const text = useText().play;
  return (
    offers(round, 'hint') && (
      <Button
        slim
        icon={BULB}
        label={text.help.hint}
        onClick={() => act({ type: 'help', help: 'hint' })}
      />
    )
  );
}
