import { useStore } from 'zustand';
import { CLASSIC_SAVE } from '../formats/saves.ts';
import { begin, play, withLimit, type Classic } from '../rules/hangman/classic.ts';
import { HELPS, underway } from '../rules/hangman/round.ts';
import { choiceOf, type Choice } from './library.ts';
import { createPlay, type Play } from './play.ts';
import { localSave, type LocalSave } from './saving.ts';
import { useSettings } from './settings.ts';

/** Rounds with every help and the player's miss limit. */
export function classicRules(save: LocalSave<Classic>, choice: () => Choice): Play<Classic> {
  const limit = () => useSettings.getState().limit;
  const run = createPlay<Classic>({
    save,
    play,
    choice,
    begin: (game, deal) => begin(game, deal, { limit: limit(), helps: [...HELPS] }),
  });

  function settle(): Promise<void> {
    const game = run.latest();
    const fitted = game && withLimit(game, limit());
    if (fitted && fitted !== game) run.keep(fitted);
    return run.settle();
  }

  return { ...run, settle };
}

export const classic: Play<Classic> = classicRules(localSave(CLASSIC_SAVE, 'classic'), () =>
  choiceOf(useSettings.getState()),
);

/** Whether a Classic round with guesses is waiting to be finished. */
export function useRoundUnderway(): boolean {
  return useStore(classic.store, ({ game }) => game !== null && underway(game.round));
}
