import type { ComponentProps, ReactNode } from 'react';
import { useText } from '../locale/text.ts';

interface Props extends ComponentProps<'ul'> {
  words: readonly string[];
  /** Any beyond these are only counted. */
  most?: number;
}

export function Chips({ words, most = Infinity, ...list }: Props): ReactNode {
  const text = useText().listEnd;
  return (
    <>
      <ul className="chips" {...list}>
        {words.slice(0, most).map((word, at) => (
          <li key={at} dir="auto">
            {word}
          </li>
        ))}
      </ul>
      {words.length > most && <p className="note">{text.more(words.length - most)}</p>}
    </>
  );
}
