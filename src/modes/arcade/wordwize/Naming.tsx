import { useLayoutEffect, type ReactNode } from 'react';
import { useText } from '../../../ui/locale/text.ts';
import { LATE_KEY_MS } from '../../../engine/round/keys.ts';
import { Prompt } from '../../../engine/round/Prompt.tsx';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Field } from '../../../ui/widgets/Field.tsx';
import { Form } from '../../../ui/widgets/Form.tsx';
import { MAX_NAME, type Score } from './rules/scores.ts';
import { nameScore } from './store.ts';

interface Props {
  entry: Score;
  /** Whether a guess has just ended the run, so that more guesses may be on their way. */
  abrupt: boolean;
  next: () => void;
}

export function Naming({ entry, abrupt, next }: Props): ReactNode {
  const text = useText().wordWize;

  // Keys are not the name until the typing has paused, or the field was tapped.
  useLayoutEffect(() => {
    if (!abrupt) return undefined;
    const over = new AbortController();
    let timer = setTimeout(() => over.abort(), LATE_KEY_MS);
    function swallow(event: KeyboardEvent): void {
      if (!/^(.|Enter)$/u.test(event.key) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      clearTimeout(timer);
      timer = setTimeout(() => over.abort(), LATE_KEY_MS);
    }
    addEventListener('keydown', swallow, { signal: over.signal });
    addEventListener('pointerdown', () => over.abort(), { signal: over.signal });
    return () => over.abort();
  }, [abrupt]);

  return (
    <Form className="prompts naming" onSubmit={next}>
      <Prompt
        message={
          <Field
            label={text.yourName}
            value={entry.name}
            maxLength={MAX_NAME}
            onChange={(name) => nameScore(entry.id, name)}
            data-focus
          />
        }
      >
        <Button primary label={text.newGame} />
      </Prompt>
    </Form>
  );
}
