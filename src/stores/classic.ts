import { useStore } from 'zustand';
import { CLASSIC_SAVE } from '../formats/saves.ts';
import { underway } from '../rules/hangman/round.ts';
import { choiceOf } from './library.ts';
import { createPlay, type Play } from './play.ts';
import { localSave } from './saving.ts';
import { useSettings } from './settings.ts';

export const classic: Play = createPlay(localSave(CLASSIC_SAVE, 'classic'), () => {
  const settings = useSettings.getState();
  return { choice: choiceOf(settings), limit: settings.limit };
});

/** Whether a Classic round with guesses is waiting to be finished. */
export function useRoundUnderway(): boolean {
  return useStore(classic.store, ({ game }) => game !== null && underway(game.round));
}
