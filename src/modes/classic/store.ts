import { underway } from '../../rules/round/round.ts';
import type { StreakGame } from '../../rules/round/streak.ts';
import { useApp } from '../../stores/app.ts';
import { choiceOf } from '../../stores/library/library.ts';
import type { DealtGame } from '../../stores/play/dealt-game.ts';
import type { GameState } from '../../stores/play/game.ts';
import { createStreakGame } from '../../stores/play/streak-game.ts';
import { useSettings } from '../../stores/settings.ts';
import { localSave } from '../../stores/storage/local.ts';
import { CLASSIC_SAVE } from './save.ts';

export const classicGame: DealtGame<StreakGame> = createStreakGame(localSave(CLASSIC_SAVE), () =>
  choiceOf(useSettings.getState()),
);

function tellApp({ game }: GameState<StreakGame>): void {
  useApp.setState({ roundWaiting: game !== null && underway(game.round) });
}

tellApp(classicGame.store.getState());
classicGame.store.subscribe(tellApp);
