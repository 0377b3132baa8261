import type { ReactNode } from 'react';
import { misses } from '../../rules/round/round.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { TROPHY } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Figures } from '../../ui/widgets/Figures.tsx';
import { type ClassicGame, sumOf } from './score.ts';

/** The score to beat. It turns to gold once the run has passed it. */
export function BestSign({ score, toBeat }: { score: number; toBeat: number }): ReactNode {
  const { run: text, play } = useText();
  const passed = toBeat > 0 && score > toBeat;
  return (
    <p className="sign best" data-best={toBeat} data-passed={passed || undefined}>
      <Icon path={TROPHY} />
      {passed ? play.newBest : toBeat > 0 ? text.toBeat(toBeat) : text.firstRun}
    </p>
  );
}

/** How a won word's points add up. */
export function SumSign({ game }: { game: ClassicGame }): ReactNode {
  const text = useText().run.sum;
  const sum = sumOf(game);
  const lines: (false | [string, string | number])[] = [
    [text.word, sum.word],
    sum.misses < 0 && [text.misses(game.round ? misses(game.round) : 0), `−${-sum.misses}`],
    sum.solve > 0 && [text.solve(game.run.solved ?? 0), `+${sum.solve}`],
    sum.multiplier > 1 && [text.multiplier, `×${sum.multiplier}`],
    sum.dare > 1 && [text.dare, `×${sum.dare}`],
    [text.total, sum.total],
  ];
  return <Figures className="sign sum" figures={lines.filter((line) => line !== false)} />;
}
