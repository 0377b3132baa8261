import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { ListAction, ListGame } from '../rules/game/list.ts';
import { isPlaying } from '../rules/game/mode.ts';
import { useText } from '../ui/locale/text.ts';
import type { GameStore } from './game.ts';
import { GameScreen, type GameScreenProps } from './GameScreen.tsx';
import { ListEnd } from './round/ListEnd.tsx';

interface Props<G> extends Omit<GameScreenProps<G>, 'game'> {
  game: GameStore<G, ListAction>;
}

/** Plays a list word by word, and shows its summary at the end. */
export function ListScreen<G extends ListGame>({ game, ...given }: Props<G>): ReactNode {
  const text = useText().play;
  const state = useStore(game.store, (all) => all.game);
  const over = Boolean(state?.round) && state !== null && !isPlaying(state);
  const [last, setLast] = useState(false);

  useEffect(() => void Promise.resolve(over && game.isLast()).then(setLast), [over, game]);

  function again(words: 'all' | 'missed'): void {
    game.act({ type: 'again', words });
    void game.next();
  }

  const ended = state && !state.round && state.outcomes.length > 0;
  return (
    <GameScreen
      game={game}
      nextLabel={last ? text.summary : undefined}
      instead={ended && <ListEnd game={state} scene={given.scene} again={again} />}
      {...given}
    />
  );
}
