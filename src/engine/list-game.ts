import { LIST_SAVE } from '../formats/saves/lists.ts';
import {
  isRetry,
  type ListAction,
  type ListDeal,
  type ListGame,
  listMode,
  playedIn,
  type PlayedWord,
  stillToPlay,
} from '../rules/game/list.ts';
import { hashOf } from '../rules/hash.ts';
import { HELPS, type Help, type Play } from '../rules/round/round.ts';
import type { Presets } from '../rules/words/editing.ts';
import type { ThemeChoice } from '../stores/library/library.ts';
import { localSave, type LocalSave } from '../stores/storage/local.ts';
import { dealWord, hasWord, isOutdated } from './dealer.ts';
import { createGame, type GameStorage, type GameStore, type Words } from './game.ts';

export type ListStore = GameStore<ListGame, ListAction>;

interface ListOptions<G extends ListGame> {
  save: LocalSave<Omit<G, 'outcomes'>>;
  choice: (game: G | null) => ThemeChoice;
  /** The terms for the next word. Called only after the chosen themes have loaded. */
  terms: (game: G | null) => Presets;
  /** Gives the name of a choice's list. A choice without a list never ends. */
  listOf?: (choice: string) => string | undefined;
}

/** Each kind of round has its own saves, and so its own progress through a list. */
export const nameAs = (play: Play, name: string): string =>
  play === 'guess' ? name : `${name} ${play}`;

export const shortName = (name: string): string => hashOf(name).toString(36);

/** Word after word from the deck, with a streak. */
export function createListGame({
  helps = [...HELPS],
  ...options
}: ListOptions<ListGame> & { helps?: Help[] }): ListStore {
  return createGame(listMode(helps), ...listOfWords(options));
}

/**
 * The storage and the words of a list game. A theme, folder or link ends once each word has been
 * played.
 */
export function listOfWords<G extends ListGame>({
  save,
  choice,
  terms,
  listOf,
}: ListOptions<G>): [GameStorage<G>, Words<G, ListDeal>] {
  function listSave(choiceName: string): LocalSave<PlayedWord[]> | undefined {
    const list = listOf?.(choiceName);
    return list === undefined ? undefined : localSave(LIST_SAVE, shortName(list));
  }

  const storage: GameStorage<G> = {
    watch: save.watch,
    read() {
      const game = save.read();
      return game && ({ ...game, outcomes: listSave(game.source.choice)?.read() ?? [] } as G);
    },
    write({ outcomes, ...game }) {
      const list = listSave(game.source.choice);
      const stored = list?.read();
      if (stored !== outcomes && (stored || outcomes.length > 0)) list?.write(outcomes);
      save.write(game);
    },
  };

  /**
   * The chosen list's outcomes, and the choice narrowed to the words still to play. A retry of
   * missed words ignores the difficulty.
   */
  function rest(game: G | null): [PlayedWord[], ThemeChoice] {
    const chosen = choice(game);
    const list = listSave(chosen.name);
    const isCurrentList = game !== null && list === listSave(game.source.choice);
    const outcomes = list ? (isCurrentList ? playedIn(game) : (list.read() ?? [])) : [];
    const level = isRetry(outcomes) ? 'any' : chosen.level;
    return [
      outcomes,
      outcomes.length > 0 ? { ...chosen, level, only: stillToPlay(outcomes) } : chosen,
    ];
  }

  async function isLast(game: G | null): Promise<boolean> {
    const [outcomes, left] = rest(game);
    return outcomes.length > 0 && !(await hasWord(left));
  }

  const words: Words<G, ListDeal> = {
    isLast,
    async deal(game) {
      const [outcomes, left] = rest(game);
      const over = await isLast(game);
      if (over && game?.source.choice === left.name) return null;
      // A player who returns to a finished list starts it again.
      const deal = await dealWord(over ? choice(game) : left, game?.source, terms(game));
      return { ...deal, outcomes: over ? [] : outcomes };
    },
    // The list may have been given more words since its summary came up.
    isOutdated: async (game) =>
      (await isOutdated(game, choice(game))) || (!game.round && !(await isLast(game))),
  };
  return [storage, words];
}
