import { GUEST_SAVE } from '../../formats/saves/guest.ts';
import { hashOf } from '../../rules/hash.ts';
import type { Play } from '../../rules/round/round.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { listingOf } from '../library/packs.ts';
import { createAnyStreak, nameAs, type AnyStreakStore } from './any-streak.ts';
import { saveFor } from './single-round.ts';

const games = new Map<string, AnyStreakStore>();

/**
 * Rounds on some themes, apart from the player's own round and streak. They are saved for their
 * `route`, and start afresh if the `edition` there is another.
 */
export function guestGame(
  route: string,
  edition: string,
  themes: Theme[],
  play: Play = 'guess',
): AnyStreakStore {
  const shortened = (text: string) => hashOf(nameAs(play, text)).toString(36);
  const name = shortened(edition);
  const game =
    games.get(name) ??
    createAnyStreak(play, {
      save: saveFor(GUEST_SAVE, shortened(route), name),
      choice: () => ({ name, level: 'any', themes: () => Promise.resolve(themes.map(listingOf)) }),
      listOf: () => nameAs(play, route),
    });
  games.set(name, game);
  return game;
}
