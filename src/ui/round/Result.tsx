import type { ReactNode } from 'react';
import { PLAY } from '../../messages/play.ts';
import type { Round } from '../../rules/hangman/round.ts';
import { Icon } from '../parts/Icon.tsx';
import { ONWARD } from '../parts/icons.ts';
import { useText } from '../parts/text.ts';
import { Prompt } from './Prompt.tsx';
import { verdictOf } from './speech.ts';

interface Props {
  round: Round;
  next: () => void;
  label: string | undefined;
  children: ReactNode;
}

export function Result({ round, next, label, children }: Props): ReactNode {
  const text = useText(PLAY);
  const { word, hint, language } = round.puzzle;
  const message = (
    <>
      <h2 className="verdict">
        {verdictOf(round, text)}{' '}
        {round.hinted && round.helps.includes('hint') && <small>({text.withHint})</small>}
      </h2>
      <p className="hint" lang={language} dir="auto">
        <strong>{word}</strong>
        {hint && ` – ${hint}`}
      </p>
    </>
  );
  return (
    <Prompt message={message}>
      {children}
      {/* The second half of a double tap on the button that stood here must not skip the result. */}
      <button className="button primary" data-focus onClick={({ detail }) => detail < 2 && next()}>
        {label ?? text.nextWord}
        <Icon path={ONWARD} />
      </button>
    </Prompt>
  );
}
