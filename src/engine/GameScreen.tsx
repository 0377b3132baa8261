import { use, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { loadOnce } from '../platform/lazy.ts';

import type { Scene } from '../rules/words/scenes.ts';
import { wasChosen } from '../stores/settings.ts';
import { UnreadError } from '../stores/storage/retry.ts';
import { ErrorScreen } from '../ui/frame/ErrorScreen.tsx';
import { ReadError } from '../ui/frame/ReadError.tsx';
import { WithOverrides } from '../ui/frame/WithOverrides.tsx';
import type { DealFailure } from './events.ts';
import type { GameStore } from './game.ts';
import { LittleRound } from './little/LittleRound.tsx';
import { type GuessingProps, RoundScreen } from './round/RoundScreen.tsx';

export const loadWriting = loadOnce(() => import('./writing/WritingRound.tsx'));
const ROUNDS = { guess: RoundScreen, little: LittleRound };

export interface GameScreenProps<G> extends Partial<Omit<GuessingProps, 'round' | 'turn' | 'act'>> {
  game: Pick<GameStore<G>, 'store' | 'showing' | 'act' | 'next'>;
  scene: Scene;
  /** Shown in place of the round, or when there is no round. */
  instead?: ReactNode;
}

/** Shows a game's round, of any kind, with the game's terms overriding the player's settings. */
export function GameScreen<G>({ game, instead, ...given }: GameScreenProps<G>): ReactNode {
  const { game: state, turn, failure } = useStore(game.store);
  if (failure) return <DealError {...failure} />;
  if (!state) return null;
  const {
    round,
    source,
    terms: { figure, letterCase, sound, layout, drawing } = {},
  } = game.showing(state);
  const kind = round?.kind ?? 'guess';
  const Round = kind === 'write' ? use(loadWriting()).WritingRound : ROUNDS[kind];
  const { topic = source.name, next = () => void game.next() } = given;
  return (
    <WithOverrides
      {...{ figure, letterCase, sound, drawing }}
      layout={layout && !wasChosen('layout') ? layout : undefined}
    >
      {instead || (round && <Round {...given} {...{ round, turn, topic, next }} act={game.act} />)}
    </WithOverrides>
  );
}

/** Stands in for a round whose word could not be dealt. */
export function DealError({ error, retry }: DealFailure): ReactNode {
  if (!(error instanceof UnreadError)) return <ErrorScreen error={error} />;
  return (
    <main className="centred">
      <ReadError what="themes" onRetry={retry} />
    </main>
  );
}
