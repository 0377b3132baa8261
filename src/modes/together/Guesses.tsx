import type { ReactNode } from 'react';
import type { Guess } from '../../rules/round/guesses.ts';
import { useText } from '../../ui/locale/text.ts';
import './guesses.css';

export function Guesses({ guesses }: { guesses: Guess[] }): ReactNode {
  const { tile } = useText().play;
  return (
    <span className="guesses" translate="no">
      {guesses.map(({ key, hit }) => (
        <span key={key} className={hit ? 'guess hit' : 'guess miss'}>
          {key}
          <span className="unseen">, {tile[hit ? 'hit' : 'miss']}. </span>
        </span>
      ))}
    </span>
  );
}
