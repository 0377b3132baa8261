import type { Deal } from '../rules/hangman/deal.ts';
import { status, underway } from '../rules/hangman/round.ts';
import { dealWord, wasEdited } from './dealer.ts';
import type { Choice } from './library.ts';
import { createTable, report, type Game, type Mode, type Table } from './table.ts';

/** A mode that takes its words from the deck. */
export interface DealtMode<G> extends Mode<G> {
  choice: () => Choice;
  begin: (game: G | null, deal: Deal) => G;
  /** Whether a new choice of theme has to wait for the next word. By default: if there are guesses. */
  committed?: (game: G) => boolean;
}

export interface Play<G> extends Table<G> {
  /** Moves on from a finished round. */
  next: () => Promise<void>;
  /** Deals if there is no round yet, or if its choice or word has changed and nothing is at stake. */
  settle: () => Promise<void>;
}

export function createPlay<G extends Game>(mode: DealtMode<G>): Play<G> {
  const table = createTable(mode);
  const { committed = ({ round }: G) => underway(round) } = mode;
  let queue = Promise.resolve();

  /** One deal at a time, each asked afresh whether it is due, so that no card is wasted. */
  function dealIf(due: (game: G, choice: Choice) => boolean): Promise<void> {
    queue = queue
      .then(async () => {
        const choice = mode.choice();
        const before = table.latest();
        if (before && !due(before, choice)) return;
        const deal = await dealWord(choice, before?.source);
        // A guess, or another tab, may have come in between.
        const now = table.latest();
        if (now && !due(now, choice)) return;
        const game = mode.begin(now, deal);
        table.keep(game);
        report([{ type: 'dealt', again: now !== null && status(now.round) !== 'playing' }], game);
      })
      .catch(() => table.store.setState({ failed: true }));
    return queue;
  }

  async function settle(): Promise<void> {
    const before = table.latest();
    const edited =
      before && !committed(before) && (await wasEdited(before, mode.choice()).catch(() => false));
    const stale = ({ source }: G, choice: Choice) =>
      source.choice !== choice.name || (edited === true && source.word === before?.source.word);
    return dealIf((game, choice) => stale(game, choice) && !committed(game));
  }

  return {
    ...table,
    next: () => dealIf(({ round }) => status(round) !== 'playing'),
    settle,
  };
}
