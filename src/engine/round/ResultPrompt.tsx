import type { ReactNode } from 'react';
import type { Round } from '../../rules/round/round.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Hint } from './Hint.tsx';
import { Prompt } from './Prompt.tsx';

interface Props {
  round: Round;
  next: () => void;
  label: string | undefined;
  verdict: string;
  reward: string | undefined;
  children: ReactNode;
}

export function ResultPrompt({ round, next, label, verdict, reward, children }: Props): ReactNode {
  const text = useText().play;
  const { word, hint, language } = round.puzzle;
  const message = (
    <>
      <h2 className="verdict">
        {verdict}{' '}
        <small>
          {reward} {round.hinted && round.helps.includes('hint') && `(${text.withHint})`}
        </small>
      </h2>
      <Hint round={round}>
        <strong lang={language}>{word}</strong>
        {hint && ' – '}
      </Hint>
    </>
  );
  return (
    <Prompt message={message}>
      {children}

      <Button primary onward label={label ?? text.nextWord} data-focus onClick={next} />
    </Prompt>
  );
}
