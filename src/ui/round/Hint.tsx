import type { ReactNode } from 'react';
import type { Round } from '../../rules/round/round.ts';

export function Hint({ round }: { round: Round }): ReactNode {
  if (!round.hinted || !round.puzzle.hint) return null;
  return (
    <p className="hint" lang={round.puzzle.language} dir="auto">
      {round.puzzle.hint}
    </p>
  );
}
