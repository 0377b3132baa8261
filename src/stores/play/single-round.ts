import type { Save } from '../../formats/saves/save.ts';
import type { Game, WordSource } from '../../rules/round/deal.ts';
import { playAnyRound } from '../../rules/round/plays.ts';
import type { Round } from '../../rules/round/round.ts';
import type { WritingAction } from '../../rules/round/writing.ts';
import { localSave } from '../storage/local.ts';
import { createGame, type GameRules, type GameStore } from './game.ts';

/** Plays a round that lives inside some larger save, with no rules around it. */
export function singleRound(
  source: WordSource,
  save: GameRules<Round>['save'],
): GameStore<Game, WritingAction> {
  return createGame<Game, WritingAction>({
    save: {
      watch: save.watch,
      write: ({ round }) => save.write(round),
      read() {
        const round = save.read();
        return round && { round, source };
      },
    },
    play: playAnyRound,
  });
}

/**
 * One of many games of a kind, each with a save of its own. `choice` is what its source says. Under
 * the bare key, version 1 had room for the latest game only, which is read from there.
 */
export function saveFor<G extends Game>(
  save: Save<G>,
  id: string,
  choice: string,
): GameRules<G>['save'] {
  const own = localSave(save, id);
  const read = () =>
    [own.read(), localSave(save).read()].find((game) => game?.source.choice === choice);
  return { ...own, read };
}
