import { useState, type ReactNode } from 'react';
import type { Action } from '../../rules/round/reducer.ts';
import { offers, type Help, type Round } from '../../rules/round/round.ts';
import { hasHint } from '../../rules/words/entry.ts';
import { BULB, FLAG, PENCIL } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Hint } from './Hint.tsx';
import { Prompt } from './Prompt.tsx';

interface Props {
  round: Round;
  /** Says what giving up would cost. If set, the player must confirm giving up. */
  stake: string | undefined;
  hintsLeft: number | undefined;
  perBlank: number | undefined;
  act: (action: Action) => void;
  /** Called when the player decides not to give up, since the button that had the focus disappears. */
  onResume: () => void;
  children: ReactNode;
}

export function Helps({
  round,
  stake,
  hintsLeft,
  perBlank,
  act,
  onResume,
  children,
}: Props): ReactNode {
  const text = useText().play;
  // The round in which "Give up" was pressed. Any guess changes the round, and so closes the
  // confirmation.
  const [confirmingIn, setConfirmingIn] = useState<Round | null>(null);

  function resume(): void {
    setConfirmingIn(null);
    onResume();
  }

  if (stake && confirmingIn === round) {
    return (
      <Prompt message={stake}>
        <Button
          danger
          label={text.help['give-up']}
          onClick={() => act({ type: 'help', help: 'give-up' })}
        />
        <Button primary label={text.keepPlaying} data-focus onClick={resume} />
      </Prompt>
    );
  }

  const ask = (help: Help) => act({ type: 'help', help });
  // Once the hint shows, or if there is none, the same button gives a letter.
  const hint = offers(round, 'hint') || !round.helps.includes('reveal') ? 'hint' : 'reveal';
  const terms =
    hint === 'reveal' ? text.letterForLife : hintsLeft !== undefined && text.hintsLeft(hintsLeft);
  return (
    <>
      <div className="message">
        {children}
        <Hint round={round} />
      </div>
      <section className="helps" aria-label={text.helps} data-hints={hintsLeft}>
        {round.helps.includes(hint) && (hint === 'reveal' || hasHint(round.puzzle)) && (
          <Button icon={BULB} aria-disabled={!offers(round, hint)} onClick={() => ask(hint)}>
            <span>
              {text.help.hint} {terms && <small>{terms}</small>}
            </span>
          </Button>
        )}
        {round.helps.includes('solve') && (
          <Button icon={PENCIL} onClick={() => ask('solve')}>
            <span>
              {text.help.solve} {perBlank ? <small>{text.perBlank(perBlank)}</small> : null}
            </span>
          </Button>
        )}
      </section>
      {round.helps.includes('give-up') && (
        <Button
          slim
          className="give-up"
          icon={FLAG}
          onClick={() => (stake ? setConfirmingIn(round) : ask('give-up'))}
        >
          <span>{text.help['give-up']}</span>
        </Button>
      )}
    </>
  );
}
