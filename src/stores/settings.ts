import { create } from 'zustand';
import { useShallow } from 'zustand/shallow';
import {
  type Choice,
  choiceIn,
  type Chooser,
  defaultSettings,
  type Settings,
  SETTINGS_SAVE,
} from '../formats/saves/settings.ts';
import { localSave } from './storage/local.ts';

const save = localSave(SETTINGS_SAVE);

const read = (): Settings => ({ ...defaultSettings(navigator.languages), ...save.read() });

/** The player's preferences. No game or link changes them. */
export const useSettings = create<Settings>(read);

const reload = (): void => useSettings.setState(read(), true);
save.watch(reload);

export function changeSettings(change: Partial<Settings>): void {
  save.change((before) => ({ ...before, ...change }));
  reload();
}

/** Whether the player has ever set this setting, even if only to its default value. */
export const wasChosen = (setting: keyof Settings): boolean => save.read()?.[setting] !== undefined;

export const choiceFor = (game: Chooser): Choice => choiceIn(useSettings.getState(), game);

export const useChoice = (game: Chooser): Choice =>
  useSettings(useShallow((settings) => choiceIn(settings, game)));

/** Changes one game's choice of words, and no other's. */
export function choose(game: Chooser, change: Partial<Choice>): void {
  const { choices } = read();
  changeSettings({ choices: { ...choices, [game]: { ...choices[game], ...change } } });
}

/** Replaces `theme` with `other` in every game that has it selected. Returns an undo function. */
export function replaceChosen(theme: string, other: string | undefined): () => void {
  const games = (Object.keys(read().choices) as Chooser[]).filter(
    (game) => read().choices[game]?.theme === theme,
  );
  for (const game of games) choose(game, { theme: other });
  return () => {
    for (const game of games) if (read().choices[game]?.theme === other) choose(game, { theme });
  };
}

/** For all games at once. Each goes back to all themes of that language. */
export function setWordLanguage(wordLanguage: string): void {
  const levels = Object.entries(read().choices).map(([game, choice]) => [
    game,
    { level: choice?.level },
  ]);
  changeSettings({ wordLanguage, choices: Object.fromEntries(levels) });
}
