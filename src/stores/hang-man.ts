import { CLASSIC_SAVE } from '../formats/saves.ts';
import { begin, play, type Classic } from '../rules/hangman/classic.ts';
import { choiceOf, type Choice } from './library.ts';
import { createPlay, type Play } from './play.ts';
import { localSave } from './saving.ts';
import { useSettings } from './settings.ts';

function choice(): Choice {
  const settings = useSettings.getState();
  return choiceOf({ ...settings, theme: settings.hangManTheme });
}

export const hangMan: Play<Classic> = createPlay<Classic>({
  save: localSave(CLASSIC_SAVE, 'hang-man'),
  play,
  choice,
  begin: (game, deal) => begin(game, deal, { limit: 13, helps: ['hint'] }),
});
