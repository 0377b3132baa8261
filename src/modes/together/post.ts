import { freshId } from '../../platform/id.ts';
import { NO_SOURCE, type DealtRound } from '../../rules/round/deal.ts';
import { createSingleRound, type GameStore } from '../../engine/game.ts';
import { localSave } from '../../stores/storage/local.ts';
import { savedValue, type SavedValue } from '../../stores/storage/saved-value.ts';
import { phaseOf, receive, withRally, type Leg, type Rally } from './rules/rally.ts';
import { RALLIES_SAVE } from './save.ts';

/** The latest first. */
export const rallies: SavedValue<Rally[]> = savedValue(localSave(RALLIES_SAVE), []);

export const awaitsPlayer = (all: readonly Rally[]): boolean =>
  all.some((rally) => phaseOf(rally) !== 'waiting');

export function changeRally(id: string, change: (rally: Rally) => Rally): void {
  rallies.change((all) => all.map((rally) => (rally.id === id ? change(rally) : rally)));
}

export function receiveLeg(leg: Leg): ReturnType<typeof receive> {
  const id = freshId();
  const received = receive(rallies.read(), leg, id);
  rallies.change((all) => withRally(all, receive(all, leg, id)[0]));
  return received;
}

export function rallyRound(id: string): GameStore<DealtRound> {
  return createSingleRound(NO_SOURCE, {
    read: () => rallies.read().find((rally) => rally.id === id)?.round ?? undefined,
    write: (round) => changeRally(id, (rally) => ({ ...rally, round })),
    watch: rallies.watch,
  });
}
