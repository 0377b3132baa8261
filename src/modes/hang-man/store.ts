import { gameOf } from '../../rules/round/deal.ts';
import { beginStreakRound, playStreakRound, type StreakGame } from '../../rules/round/streak.ts';
import { choiceIn, type ThemeSetting } from '../../stores/library/library.ts';
import { createDealtGame, type DealtGame } from '../../stores/play/dealt-game.ts';
import { useSettings } from '../../stores/settings.ts';
import { localSave } from '../../stores/storage/local.ts';
import { HANG_MAN_SAVE } from './save.ts';

export const ORIGINAL_POOL = 'en-hang-man';

/** It has a choice of its own, beside the one that the other games share. */
export const HANG_MAN_THEME: ThemeSetting = { setting: 'hangManTheme', preset: ORIGINAL_POOL };

export const hangManGame: DealtGame<StreakGame> = createDealtGame<StreakGame>({
  save: localSave(HANG_MAN_SAVE),
  play: playStreakRound,
  choice: () => choiceIn(useSettings.getState(), HANG_MAN_THEME),
  begin: (game, deal) => beginStreakRound(game, gameOf(deal, { limit: 13, helps: ['hint'] })),
});
