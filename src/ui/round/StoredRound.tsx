import type { ComponentProps, ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../../rules/round/deal.ts';
import type { Scene } from '../../rules/words/scenes.ts';
import { useScene } from '../../stores/library/scenes.ts';
import type { GameStore } from '../../stores/play/game.ts';
import { RoundScreen } from './RoundScreen.tsx';

type Props<G> = Pick<
  ComponentProps<typeof RoundScreen>,
  'next' | 'nextLabel' | 'children' | 'banner' | 'afterwards'
> & {
  stored: Pick<GameStore<G>, 'store' | 'act'>;
  /** By default the name of the word's theme, and its scene. */
  topic?: string;
  scene?: Scene;
};

/** The round of a game in a store. */
export function StoredRound<G extends Game>({
  stored,
  topic,
  scene,
  ...rest
}: Props<G>): ReactNode {
  const { game, turn } = useStore(stored.store);
  const usual = useScene(game?.source.theme);
  return (
    game && (
      <RoundScreen
        round={game.round}
        turn={turn}
        topic={topic ?? game.source.name}
        scene={scene ?? usual}
        act={stored.act}
        {...rest}
      />
    )
  );
}
