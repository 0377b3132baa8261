import type { Deal, Game } from '../../rules/round/deal.ts';
import { status, underway, untouched } from '../../rules/round/round.ts';
import { sameRef } from '../../rules/words/entry.ts';
import { wasEdited, type ThemeChoice } from '../library/library.ts';
import { dealWord } from './dealer.ts';
import { createGame, type GameRules, type GameStore } from './game.ts';
import { reportEvents } from './turns.ts';

/** The rules of a game that takes its words from the deck. */
export interface DealtRules<G, Own> extends GameRules<G, Own> {
  choice: () => ThemeChoice;
  begin: (game: G | null, deal: Deal) => G;
  /** Whether a new choice of theme has to wait for the next word. By default: if there are guesses. */
  committed?: (game: G) => boolean;
}

export interface DealtGame<G, Own = never> extends GameStore<G, Own> {
  /** Moves on from a finished round. */
  next: () => Promise<void>;
  /** Deals if there is no round yet, or if its choice or word has changed and nothing is at stake. */
  settle: () => Promise<void>;
}

export function createDealtGame<G extends Game, Own = never>(
  rules: DealtRules<G, Own>,
): DealtGame<G, Own> {
  const game = createGame(rules);
  const { committed = ({ round }: G) => underway(round) } = rules;
  let queue = Promise.resolve();

  /** One deal at a time, each asked afresh whether it is due, so that no card is wasted. */
  function dealIf(due: (game: G, choice: ThemeChoice) => boolean): Promise<void> {
    queue = queue
      .then(async () => {
        const choice = rules.choice();
        const before = game.latest();
        if (before && !due(before, choice)) return game.store.setState({ failure: null });
        const deal = await dealWord(choice, before?.source);
        // A guess, or another tab, may have come in between.
        const now = game.latest();
        if (now && !due(now, choice)) return;
        const dealt = rules.begin(now, deal);
        game.put(dealt);
        reportEvents(
          [{ type: 'dealt', again: now !== null && status(now.round) !== 'playing' }],
          dealt,
        );
      })
      .catch((error: unknown) =>
        game.store.setState({ failure: { error, retry: () => dealIf(due) } }),
      );
    return queue;
  }

  async function settle(): Promise<void> {
    const before = game.latest();
    const edited =
      before && untouched(before.round) && (await wasEdited(before, rules.choice().themes));
    return dealIf(
      (now, choice) =>
        (now.source.choice !== choice.name && !committed(now)) ||
        (edited === true && untouched(now.round) && sameRef(now.source, before.source)),
    );
  }

  return { ...game, next: () => dealIf(({ round }) => status(round) !== 'playing'), settle };
}
