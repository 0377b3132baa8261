import { type ReactNode, useEffect, useState } from 'react';
import type { WordRef } from '../../rules/words/entry.ts';
import { useLearner } from '../../stores/learners.ts';
import { useText } from '../../ui/locale/text.ts';
import { noteLook } from './store.ts';

interface Props {
  words: readonly WordRef[];
  children: ReactNode;
}

/** Folds the spellings away. An answer that comes soon after a look at them does not count as known. */
export function Spellings({ words, children }: Props): ReactNode {
  const text = useText().practice;
  const learner = useLearner();
  const [shown, setShown] = useState(false);

  useEffect(() => {
    if (!shown) return undefined;
    noteLook(learner, words);
    return () => noteLook(learner, words);
  }, [shown, learner, words]);

  return (
    <details
      className="card word-report"
      onToggle={({ currentTarget }) => setShown(currentTarget.open)}
    >
      <summary>
        {text.eachWord} <small className="note">{text.lookNote}</small>
      </summary>
      {children}
    </details>
  );
}
