import { useState, type ReactNode } from 'react';
import type { Action } from '../../rules/round/reducer.ts';
import { offers, type Help, type Round } from '../../rules/round/round.ts';
import { hasHint } from '../../rules/words/entry.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { BULB, FLAG, PENCIL } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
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
        <button className="button danger" onClick={() => act({ type: 'help', help: 'give-up' })}>
          {text.help['give-up']}
        </button>
        <button className="button primary" data-focus onClick={resume}>
          {text.keepPlaying}
        </button>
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
          <button className="button" aria-disabled={!offers(round, hint)} onClick={() => ask(hint)}>
            <Icon path={BULB} />
            <span>
              {text.help.hint} {terms && <small>{terms}</small>}
            </span>
          </button>
        )}
        {round.helps.includes('solve') && (
          <button className="button" onClick={() => ask('solve')}>
            <Icon path={PENCIL} />
            <span>
              {text.help.solve} {perBlank ? <small>{text.perBlank(perBlank)}</small> : null}
            </span>
          </button>
        )}
      </section>
      {round.helps.includes('give-up') && (
        <button
          className="button slim give-up"
          onClick={() => (stake ? setConfirmingIn(round) : ask('give-up'))}
        >
          <Icon path={FLAG} />
          <span>{text.help['give-up']}</span>
        </button>
      )}
    </>
  );
}
