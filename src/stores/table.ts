import { createStore, type StoreApi } from 'zustand';
import type { Source } from '../rules/hangman/deal.ts';
import { reduce, type Action, type RoundEvent } from '../rules/hangman/reducer.ts';
import type { Round } from '../rules/hangman/round.ts';
import type { LocalSave } from './saving.ts';

/** The state of any mode that is played round by round. */
export interface Game {
  round: Round;
  source: Source;
}

/** What the latest action did. The number tells two equal outcomes apart. */
export interface Turn {
  number: number;
  events: RoundEvent[];
}

export interface Going {
  turn: Turn;
  /** Whether the latest try at dealing a word failed, say for want of a network. */
  failed: boolean;
}

export const NOT_BEGUN: Going = { turn: { number: 0, events: [] }, failed: false };

export function afterTurn({ turn }: Going, events: RoundEvent[]): Going {
  return { turn: { number: turn.number + 1, events }, failed: false };
}

export interface TableState<G> extends Going {
  game: G | null;
}

export interface Table<G> {
  store: StoreApi<TableState<G>>;
  /** The game as it is saved, which another tab may just have changed. */
  latest: () => G | null;
  keep: (game: G) => void;
  act: (action: Action) => void;
}

export interface Mode<G> {
  save: LocalSave<G>;
  play: (game: G, action: Action) => [G, RoundEvent[]];
  /** Whether nobody is hanged in it, whatever figure the player chose. */
  gentle?: boolean;
}

type Listener = (events: RoundEvent[], round: Round, gentle: boolean) => void;
const listeners = new Set<Listener>();

/** Hears of every action once, in the tab where it was made. */
export function onRoundEvents(listener: Listener): void {
  listeners.add(listener);
}

export function report(events: RoundEvent[], { round, source }: Game, gentle = false): void {
  for (const listener of listeners) listener(events, round, gentle);
  if (events.some(({ type }) => type === 'won' || type === 'lost')) {
    import('./results.ts').then(({ record }) => record(round, source)).catch(() => {});
  }
}

/**
 * Each move starts from the save, so two tabs are two windows on one game and neither can lose or
 * undo what the other did.
 */
export function createTable<G extends Game>({ save, play, gentle }: Mode<G>): Table<G> {
  const store = createStore<TableState<G>>(() => ({ ...NOT_BEGUN, game: save.read() ?? null }));
  const latest = () => save.read() ?? store.getState().game;

  function show(game: G | null, events: RoundEvent[] = []): void {
    store.setState((state) => ({ ...afterTurn(state, events), game }));
  }

  function keep(game: G, events?: RoundEvent[]): void {
    save.write(game);
    show(game, events);
  }

  function act(action: Action): void {
    const before = latest();
    if (!before) return;
    const [game, events] = play(before, action);
    if (events.length === 0) return;
    keep(game, events);
    report(events, game, gentle);
  }

  save.watch(() => show(latest()));
  return { store, latest, keep, act };
}

/** For a mode that adds no rules of its own to a round. */
export function playRound<G extends Game>(game: G, action: Action): [G, RoundEvent[]] {
  const [round, events] = reduce(game.round, action);
  return [{ ...game, round }, events];
}
