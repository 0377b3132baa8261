import { create } from 'zustand';
import { defaultSettings, SETTINGS_SAVE, type Settings } from '../formats/saves/settings.ts';
import { localSave } from './storage/local.ts';

const save = localSave(SETTINGS_SAVE);

/** What a link or a mode has set for as long as it is open. It is never saved. */
let borrowed: Partial<Settings> = {};

/** The same, as it was given and before the player changed any of it. */
let lent = borrowed;

export const borrowedFrom = (): Partial<Settings> => lent;

function read(): Settings {
  const settings = { ...defaultSettings(navigator.languages), ...save.read(), ...borrowed };
  return settings.play === 'little' ? { ...settings, figure: 'balloons' } : settings;
}

export const useSettings = create<Settings>(read);

save.watch(reloadSettings);

function reloadSettings(): void {
  useSettings.setState(read(), true);
}

export function changeSettings(change: Partial<Settings>): void {
  if (Object.keys(change).every((key) => key in borrowed)) borrowed = { ...borrowed, ...change };
  else save.change((chosen) => ({ ...chosen, ...change }));
  reloadSettings();
}

/** What the player has set it to, if anything, be it only its default. */
export const chosen = <Key extends keyof Settings>(setting: Key): Settings[Key] | undefined =>
  save.read()?.[setting];

export function borrowSettings(settings: Partial<Settings>): void {
  borrowed = lent = settings;
  reloadSettings();
}
