import { createStore, type StoreApi } from 'zustand';
import { markSolved } from '../rules/deck.ts';
import { begin, play, type Classic } from '../rules/hangman/classic.ts';
import type { Action, RoundEvent } from '../rules/hangman/reducer.ts';
import { status, underway, type Round } from '../rules/hangman/round.ts';
import { dealWord } from './dealer.ts';
import type { Choice } from './library.ts';
import { changeProgress } from './records.ts';
import type { LocalSave } from './saving.ts';

/** What the latest action did. The number tells two equal outcomes apart. */
export interface Turn {
  number: number;
  events: RoundEvent[];
}

interface PlayState {
  game: Classic | null;
  turn: Turn;
  /** Whether the latest try at dealing a word failed, say for want of a network. */
  failed: boolean;
}

export interface Play {
  store: StoreApi<PlayState>;
  act: (action: Action) => void;
  /** Moves on from a finished round. */
  next: () => Promise<void>;
  /** Brings the round in line with the settings, as far as it has no guesses at stake. */
  settle: () => Promise<void>;
}

type Listener = (events: RoundEvent[], round: Round) => void;
const listeners = new Set<Listener>();

/** Hears of every action once, in the tab where it was made. */
export function onRoundEvents(listener: Listener): void {
  listeners.add(listener);
}

/**
 * A run of Classic rounds. Each move starts from the save, so two tabs are two windows on one game
 * and neither can lose or undo what the other did.
 */
export function createPlay(
  save: LocalSave<Classic>,
  wanted: () => { choice: Choice; limit: number },
): Play {
  const store = createStore<PlayState>(() => ({
    game: save.read() ?? null,
    turn: { number: 0, events: [] },
    failed: false,
  }));
  const latest = () => save.read() ?? store.getState().game;

  function show(game: Classic | null, events: RoundEvent[] = []): void {
    store.setState(({ turn }) => ({
      game,
      turn: { number: turn.number + 1, events },
      failed: false,
    }));
  }

  function keep(game: Classic, events?: RoundEvent[]): void {
    save.write(game);
    show(game, events);
  }

  function act(action: Action): void {
    const before = latest();
    if (!before) return;
    const [game, events] = play(before, action);
    if (events.length === 0) return;
    keep(game, events);
    if (events.at(-1)?.type === 'won') {
      void changeProgress(game.source.theme, (progress) => markSolved(progress, game.source.word));
    }
    for (const listener of listeners) listener(events, game.round);
  }

  let queue = Promise.resolve();

  /** One deal at a time, each asked afresh whether it is due, so that no card is wasted. */
  function dealIf(due: (game: Classic, choice: Choice) => boolean): Promise<void> {
    queue = queue
      .then(async () => {
        const { choice } = wanted();
        const before = latest();
        if (before && (underway(before.round) || !due(before, choice))) return;
        const deal = await dealWord(choice, before?.source);
        const now = latest();
        // Another tab may have dealt meanwhile.
        if (now && !due(now, choice)) show(now);
        else keep(begin(now, deal, wanted().limit));
      })
      .catch(() => store.setState({ failed: true }));
    return queue;
  }

  function settle(): Promise<void> {
    const game = latest();
    const { limit } = wanted();
    const untouched = game && status(game.round) === 'playing' && !underway(game.round);
    if (untouched && game.round.limit !== limit) keep({ ...game, round: { ...game.round, limit } });
    return dealIf(({ source }, choice) => source.choice !== choice.name);
  }

  save.watch(() => show(latest()));
  return { store, act, settle, next: () => dealIf(({ round }) => status(round) !== 'playing') };
}
