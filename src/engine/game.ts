import { createStore, type StoreApi } from 'zustand';
import { isPlaying, type Mode, type Showing } from '../rules/game/mode.ts';
import { sameValue } from '../rules/records.ts';
import { NO_SOURCE, type Deal, type DealtRound, type WordSource } from '../rules/round/deal.ts';
import { playRound, type AnyAction } from '../rules/round/plays.ts';
import type { RoundEvent } from '../rules/round/reducer.ts';
import type { Round } from '../rules/round/round.ts';
import type { LocalSave } from '../stores/storage/local.ts';
import { afterTurn, NOT_BEGUN, reportEvents, type TurnState } from './events.ts';

/** Where a game is kept: in localStorage, inside a larger save, or on a school platform. */
export type GameStorage<G> = Omit<LocalSave<G>, 'change'>;

/** Where a game's words come from: the deck, a fixed list or a queue. */
export interface Words<G, D = Deal> {
  /** Null if no word is left. */
  deal: (game: G | null) => Promise<D | null> | D | null;
  /** Whether the word on screen must be replaced, for example because another theme was chosen. */
  isOutdated?: (game: G) => Promise<boolean>;
  /** Whether the word on screen is the last. */
  isLast?: (game: G) => Promise<boolean>;
}

export interface GameState<G> extends TurnState {
  game: G | null;
}

export interface GameStore<G, A = AnyAction> {
  store: StoreApi<GameState<G>>;
  /** The game as it is saved, which another tab may just have changed. */
  latest: () => G | null;
  showing: (game: G) => Showing;
  act: (action: A) => void;
  /** Saves and shows a game that no action has led to, such as a new one. */
  put: (game: G) => void;
  /** Deals the next word, if it is time for one. */
  next: () => Promise<void>;
  /** Deals if there is no game yet, or if its word is outdated. */
  settle: () => Promise<void>;
  isLast: () => Promise<boolean>;
  /** The listener hears each action's events once, in the tab that made it, just before the game is saved. */
  onEvents: (listener: (events: RoundEvent[], game: G) => void) => void;
}

/**
 * Runs a mode's rules on its save. Each move starts from the save and is saved before it shows, so
 * a reload undoes nothing and all tabs play the same game.
 */
export function createGame<G extends object, A, D = Deal>(
  mode: Mode<G, A, D>,
  storage: GameStorage<G>,
  words?: Words<G, D>,
): GameStore<G, A> {
  const { counts, gentle, showing = (game: G) => game as Showing } = mode;
  const { needsWord = (game: G) => !isPlaying(showing(game)) } = mode;
  const store = createStore<GameState<G>>(() => ({ ...NOT_BEGUN, game: storage.read() ?? null }));
  const listeners: Parameters<GameStore<G>['onEvents']>[0][] = [];
  const latest = () => storage.read() ?? store.getState().game;

  function show(game: G | null, events: RoundEvent[] = []): void {
    store.setState((state) => ({ ...afterTurn(state, events), game }));
  }

  function report(game: G, events: RoundEvent[]): void {
    for (const listener of listeners) listener(events, game);
    const { round, source } = showing(game);
    if (round) reportEvents({ events, round, source, counts, gentle });
  }

  function put(game: G): void {
    storage.write(game);
    show(game);
  }

  function act(action: A): void {
    const before = latest();
    if (!before) return;
    const [game, events] = mode.move(before, action);
    if (events.length > 0) report(game, events);
    if (game !== before) storage.write(game);
    // An action without events starts no new turn, or a screen reader would speak at every clock
    // tick.
    if (events.length === 0) store.setState({ game });
    else show(game, events);
  }

  type Due = (game: G) => Promise<boolean> | boolean | undefined;

  async function deal(due: Due): Promise<void> {
    const before = latest();
    if (before && !(await due(before))) return store.setState({ failure: null });
    const dealt = await words?.deal(before);
    // A guess, or another tab, may have changed the game while the word was loading.
    if (!sameValue(latest(), before)) return deal(due);
    const game = dealt ? mode.begin?.(before, dealt) : before && mode.end?.(before);
    if (!game) return;
    report(game, [{ type: 'dealt', again: before !== null && !isPlaying(showing(before)) }]);
    put(game);
  }

  let queue = Promise.resolve();

  /** Deals run one at a time, and each checks `due` when its turn comes, so that no card is wasted. */
  function dealIf(due: Due): Promise<void> {
    return (queue = queue
      .then(() => deal(due))
      .catch((error: unknown) => store.setState({ failure: { error, retry: () => dealIf(due) } })));
  }

  storage.watch(() => show(latest()));

  return {
    store,
    latest,
    showing,
    act,
    put,
    onEvents: (listener) => void listeners.push(listener),
    next: () => dealIf(needsWord),
    settle: () => dealIf((game) => words?.isOutdated?.(game)),
    async isLast() {
      const game = latest();
      // An error is ignored here, since the next deal will report it.
      return (game && (await words?.isLast?.(game).catch(() => false))) === true;
    },
  };
}

/** A single round with no mode's rules added, stored inside a larger save. */
export function createSingleRound(
  source: WordSource,
  storage: GameStorage<Round>,
): GameStore<DealtRound> {
  return createGame<DealtRound, AnyAction>(
    { move: playRound, counts: source !== NO_SOURCE },
    {
      watch: storage.watch,
      write: ({ round }) => storage.write(round),
      read() {
        const round = storage.read();
        return round && { round, source };
      },
    },
  );
}
