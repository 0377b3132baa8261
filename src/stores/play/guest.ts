import { GUEST_SAVE } from '../../formats/saves/guest.ts';
import { hashOf } from '../../rules/hash.ts';

import type { Theme } from '../../rules/words/theme.ts';
import { listingOf } from '../library/packs.ts';

import { saveFor } from './single-round.ts';
import { createStreakGame, type StreakStore } from './streak-game.ts';

const games = new Map<string, StreakStore>();

const shortened = (text: string): string => hashOf(text).toString(36);

/**
 * Rounds on some themes, apart from the player's own round and streak. They are saved for their
 * `route`, and start afresh if the `edition` there is another.
 */
export function guestGame(route: string, edition: string, themes: Theme[]): StreakStore {
  const name = shortened(edition);
  const game =
    games.get(name) ??
    createStreakGame({
      save: saveFor(GUEST_SAVE, shortened(route), name),
      choice: () => ({ name, level: 'any', themes: () => Promise.resolve(themes.map(listingOf)) }),
      listOf: () => route,
    });
  games.set(name, game);
  return game;
}
