import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameScreen } from '../../engine/GameScreen.tsx';
import type { Day } from '../../rules/days.ts';
import { goTo } from '../../ui/frame/address.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Afterwards } from './Afterwards.tsx';
import { Board } from './Board.tsx';
import { ShareResult } from './ShareResult.tsx';
import { useDuels } from './duels.ts';
import { canName, carried, isSolved, placeOf, totalMisses } from './rules/attempt.ts';
import { WORDS } from './rules/puzzle.ts';
import type { DailyStore } from './store.ts';

interface Props {
  store: DailyStore;
  day: Day;
  language: string;
  /** An open puzzle of another day, to turn to. */
  otherDay: { name: string; go: () => void } | undefined;
  todayOpen: boolean;
}

/** One day's puzzle, from its first word to its result. */
export function PuzzleScreen({ store, day, language, otherDay, todayOpen }: Props): ReactNode {
  const { daily: text, play } = useText();
  const { game } = useStore(store.store);
  const over = game !== null && game.attempt.status !== 'playing';
  const duels = useDuels(language, day, over);
  if (!game) return null;

  const { link } = game.puzzle;
  const { act } = store;
  const at = placeOf(game);
  const onward = otherDay ?? { name: text.playOn, go: () => goTo(routeTo('classic')) };
  return (
    <GameScreen
      game={store}
      scene="meadow"
      topic={!link ? '' : at < WORDS ? text.wordOf(at + 1, WORDS) : text.link}
      carried={carried(game)}

      next={over ? onward.go : () => act({ type: 'next' })}
      nextLabel={
        over ? onward.name : canName(game) && at === WORDS - 1 ? text.spellLink : undefined
      }
      verdict={
        over
          ? game.attempt.status === 'won'
            ? text.result(true, totalMisses(game))
            : play.lost.letter
          : isSolved(game, at)
            ? play.won
            : undefined
      }
      signs={link && <Board {...{ game, link, act }} />}
      banner={
        otherDay && <Button slim className="banner" label={otherDay.name} onClick={otherDay.go} />
      }
      afterwards={over && <Afterwards {...{ game, day, duels, todayOpen }} />}
    >
      {over && <ShareResult {...{ game, day }} winner={duels[day]?.winner} />}
    </GameScreen>
  );
}
