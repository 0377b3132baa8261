import { NO_SOURCE, type Game } from '../../rules/round/deal.ts';
import type { GameStore } from '../../stores/play/game.ts';
import { singleRound } from '../../stores/play/single-round.ts';
import { localSave } from '../../stores/storage/local.ts';
import { savedValue, type SavedValue } from '../../stores/storage/saved-value.ts';
import { NEW_DUEL, scored, type Duel } from './rules.ts';
import { DUEL_SAVE } from './save.ts';

export const savedDuel: SavedValue<Duel> = savedValue(localSave(DUEL_SAVE), NEW_DUEL);

export const duelRound: GameStore<Game> = singleRound(NO_SOURCE, {
  read: () => savedDuel.read().round ?? undefined,
  write: (round) => savedDuel.change((before) => scored(before, round)),
  watch: savedDuel.watch,
});

/** Returns the way back, which keeps the points that have been won since. */
export function resetScore(): () => void {
  const { scores, setter } = savedDuel.read();
  savedDuel.change(({ names }) => ({ ...NEW_DUEL, names }));
  return () =>
    savedDuel.change((now) => ({
      ...now,
      scores: [now.scores[0] + scores[0], now.scores[1] + scores[1]],
      setter: now.scores[0] + now.scores[1] > 0 ? now.setter : setter,
    }));
}
