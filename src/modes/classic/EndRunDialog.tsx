import type { ReactNode } from 'react';
import { choiceOf } from '../../stores/library/library.ts';
import { useChoice, useSettings } from '../../stores/settings.ts';
import { useText } from '../../ui/locale/text.ts';
import { Confirm } from '../../ui/widgets/Confirm.tsx';
import { type ClassicGame, isAtStake, limitOf, runSoFar } from './score.ts';
import { classicGames } from './store.ts';

/** Asks before a change of words or limit ends a run, wherever that change was made. */
export function EndRunDialog({ game }: { game: ClassicGame }): ReactNode {
  const text = useText().run;
  const choice = choiceOf(useChoice('classic')).name;
  const limit = useSettings((settings) => settings.limit);
  const wanted = `${choice} ${limit}`;
  const differs = choice !== game.source.choice || limit !== limitOf(game);
  if (!differs || !isAtStake(game) || game.run.postponed === wanted) return null;

  const { act, settle } = classicGames.guess;
  const postpone = () => act({ type: 'postpone', wanted });
  function end(): void {
    act({ type: 'end' });
    void settle();
  }
  return (
    <Confirm
      title={text.endTitle}
      description={text.endTerms(runSoFar(game).score)}
      no={text.finishFirst}
      yes={text.end}
      expected
      onNo={postpone}
      onYes={end}
    />
  );
}
