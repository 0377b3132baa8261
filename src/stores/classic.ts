import { CLASSIC_SAVE } from '../formats/saves.ts';
import { underway } from '../rules/hangman/round.ts';
import type { Choice } from './dealer.ts';
import { chosenTheme, mixIn } from './library.ts';
import { createPlay, type Play } from './play.ts';
import { localSave } from './saving.ts';
import { useSettings, type Settings } from './settings.ts';

export function choiceOf(settings: Settings): Choice {
  const { wordLanguage, level } = settings;
  const one = chosenTheme(settings);
  const name = `${one?.id ?? wordLanguage} ${level}`;
  return { name, themes: one ? [one] : mixIn(wordLanguage), level };
}

export const classic: Play = createPlay(localSave(CLASSIC_SAVE, 'classic'), () => {
  const settings = useSettings.getState();
  return { choice: choiceOf(settings), limit: settings.limit };
});

/** Whether a Classic round with guesses is waiting to be finished. */
export function useRoundUnderway(): boolean {
  return classic.use(({ game }) => game !== null && underway(game.round));
}
