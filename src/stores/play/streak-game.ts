import { HELPS } from '../../rules/round/round.ts';
import {
  beginStreakRound,
  playStreakRound,
  withLimit,
  type StreakGame,
} from '../../rules/round/streak.ts';
import type { ThemeChoice } from '../library/library.ts';
import { useSettings } from '../settings.ts';
import { createDealtGame, type DealtGame } from './dealt-game.ts';
import type { GameRules } from './game.ts';

/** Rounds with every help and the player's miss limit. */
export function createStreakGame(
  save: GameRules<StreakGame>['save'],
  choice: () => ThemeChoice,
): DealtGame<StreakGame> {
  const limit = () => useSettings.getState().limit;
  const dealt = createDealtGame<StreakGame>({
    save,
    play: playStreakRound,
    choice,
    begin: (game, deal) => beginStreakRound(game, deal, { limit: limit(), helps: [...HELPS] }),
  });

  function settle(): Promise<void> {
    const game = dealt.latest();
    const fitted = game && withLimit(game, limit());
    if (fitted && fitted !== game) dealt.put(fitted);
    return dealt.settle();
  }

  return { ...dealt, settle };
}
