import { WORD_LANGUAGES } from '../../languages/index.ts';
import { chosenIn, gameOf } from '../../rules/round/deal.ts';
import { underway } from '../../rules/round/round.ts';
import { playStreakRound, type StreakGame } from '../../rules/round/streak.ts';
import { contentOf } from '../../rules/words/entry.ts';
import { useApp } from '../../stores/app.ts';
import { choiceOf } from '../../stores/library/library.ts';
import { builtIn, findCard, loadThemesOf } from '../../stores/library/listing.ts';

import type { GameState } from '../../stores/play/game.ts';
import { createStreakGame, type StreakStore } from '../../stores/play/streak-game.ts';
import { useSettings } from '../../stores/settings.ts';
import { localSave } from '../../stores/storage/local.ts';
import { CLASSIC_SAVE } from './save.ts';

/** "All themes" has no end. */
export const listOf = (choice: string): string | undefined =>
  WORD_LANGUAGES.includes(chosenIn(choice)) ? undefined : chosenIn(choice);

export const classicGame: StreakStore = createStreakGame({
  save: localSave(CLASSIC_SAVE),
  play: playStreakRound,
  gameOf,
  choice: () => choiceOf(useSettings.getState()),
  listOf,
});

/** The page deals its words without hint and picture, to stay light. */
export async function completeFirstRound(): Promise<void> {
  const { source, round } = classicGame.latest() ?? {};
  if (!source || round?.puzzle.hint) return;
  await loadThemesOf(source.theme);
  const theme = builtIn(source.theme);
  const card = theme && (await findCard(theme, source.wordId));
  const game = classicGame.latest();
  if (game && card?.word === game.round.puzzle.word)
    classicGame.put({
      ...game,
      round: { ...game.round, puzzle: { ...game.round.puzzle, ...contentOf(card) } },
    });
}

function tellApp({ game }: GameState<StreakGame>): void {
  useApp.setState({ roundWaiting: game !== null && underway(game.round) });
}

tellApp(classicGame.store.getState());
classicGame.store.subscribe(tellApp);
