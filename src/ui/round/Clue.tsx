import type { ReactNode } from 'react';
import { PLAY } from '../../messages/play.ts';
import type { View } from '../../rules/hangman/view.ts';
import { useText } from '../parts/text.ts';
import { sizeOf } from './speech.ts';

/** The line under the word: what it is about, how long it is, and the misses that are left. */
export function Clue({ view, topic }: { view: View; topic: string }): ReactNode {
  const text = useText(PLAY);
  const left = view.limit - view.misses;
  return (
    <p className="clue">
      <span className="topic">
        <bdi lang={view.language}>{topic}</bdi> · {sizeOf(view, text)}
      </span>
      <span className="pips" title={text.missesLeft(left)} data-last={left === 1 || undefined}>
        <span className="unseen">{text.missesLeft(left)}</span>
        {Array.from({ length: view.limit }, (_, index) => (
          <span key={index} className={index < left ? 'pip' : 'pip spent'} />
        ))}
      </span>
    </p>
  );
}
