import type { ReactNode } from 'react';
import type { View } from '../../rules/round/view.ts';
import { useText } from '../../ui/locale/text.ts';
import { sizeOf } from './speech.ts';

interface Props {
  view: View;
  topic: string;
  /** Takes the topic's place until the next move. */
  news?: string;
  worth?: number;
}

/** The line under the word: what it is about, how long it is, and the misses that are left. */
export function Clue({ view, topic, news, worth }: Props): ReactNode {
  const text = useText().play;
  const left = view.limit - view.misses;
  return (
    <p className="clue">
      {news ? (
        <strong className="wrong-word">{news}</strong>
      ) : (
        <span className="topic">
          <bdi lang={view.language}>{topic}</bdi>
          {topic && ' · '}
          {sizeOf(view, text)}
        </span>
      )}
      <span className="pips" title={text.missesLeft(left)} data-last={left === 1 || undefined}>
        <span className="unseen">{text.missesLeft(left)}</span>
        {Array.from({ length: view.limit }, (_, index) => (
          <span key={index} className={index < left ? 'pip' : 'pip spent'} />
        ))}
      </span>
      {worth !== undefined && (
        <span className="worth" data-worth={worth}>
          {text.worth(worth)}
        </span>
      )}
    </p>
  );
}
