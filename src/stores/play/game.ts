import { createStore, type StoreApi } from 'zustand';
import type { Game } from '../../rules/round/deal.ts';
import { endsRound, type Action, type RoundEvent } from '../../rules/round/reducer.ts';
import type { LocalSave } from '../storage/local.ts';
import { afterTurn, NOT_BEGUN, reportEvents, type TurnState } from './turns.ts';

export interface GameState<G> extends TurnState {
  game: G | null;
}

/** `Own` is the actions that a mode has beside the round's, such as a clock's tick. */
export interface GameStore<G, Own = never> {
  store: StoreApi<GameState<G>>;
  /** The game as it is saved, which another tab may just have changed. */
  latest: () => G | null;
  /** Saves and shows a game that no action has led to, such as one with a new word. */
  put: (game: G) => void;
  act: (action: Action | Own) => void;
}

export interface GameRules<G, Own = never> {
  save: Omit<LocalSave<G>, 'change'>;
  /** An action that changes nothing returns the very same game. */
  play: (game: G, action: Action | Own) => [G, RoundEvent[]];
  /** Called once, in the tab where a round was won or lost. */
  onRoundEnd?: (game: G) => void;
  /** Whether nobody is hanged in it, whatever figure the player chose. */
  gentle?: boolean;
}

/**
 * Each move starts from the save, so two tabs are two windows on one game and neither can lose or
 * undo what the other did.
 */
export function createGame<G extends Game, Own = never>({
  save,
  play,
  onRoundEnd,
  gentle,
}: GameRules<G, Own>): GameStore<G, Own> {
  const store = createStore<GameState<G>>(() => ({ ...NOT_BEGUN, game: save.read() ?? null }));
  const latest = () => save.read() ?? store.getState().game;

  function show(game: G | null, events: RoundEvent[] = []): void {
    store.setState((state) => ({ ...afterTurn(state, events), game }));
  }

  function put(game: G): void {
    save.write(game);
    show(game);
  }

  function act(action: Action | Own): void {
    const before = latest();
    if (!before) return;
    const [game, events] = play(before, action);
    if (game !== before) save.write(game);
    // Without events it is no new turn, or a screen reader would speak at every tick of a clock.
    if (events.length === 0) return store.setState({ game });
    show(game, events);
    reportEvents(events, game, gentle);
    if (endsRound(events)) onRoundEnd?.(game);
  }

  save.watch(() => show(latest()));
  return { store, latest, put, act };
}
