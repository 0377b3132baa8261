import { create } from 'zustand';
import { LANGUAGES, SETTINGS_SAVE, type Settings } from '../formats/settings.ts';
import { baseLanguage } from '../rules/letters.ts';
import { localSave } from './saving.ts';

export { FIGURES, LANGUAGES, SCHEMES, SKINS, type Settings } from '../formats/settings.ts';

export const ORIGINAL_POOL = 'en-hang-man';

const save = localSave(SETTINGS_SAVE, 'settings');

function browserLanguage(): Settings['language'] {
  const known = (tag: string) => LANGUAGES.filter((language) => language === baseLanguage(tag));
  return navigator.languages.flatMap(known)[0] ?? 'en';
}

/** What a link or a mode has set for as long as it is open. It is never saved. */
let borrowed: Partial<Settings> = location.hash === '#/hang-man' ? { skin: 'spectrum' } : {};

function read(): Settings {
  return {
    language: browserLanguage(),
    wordLanguage: browserLanguage(),
    theme: null,
    hangManTheme: ORIGINAL_POOL,
    skin: 'modern',
    level: 'any',
    relaxed: false,
    sound: true,
    volume: 0.7,
    layout: 'qwertz',
    scheme: 'system',
    letterCase: 'capitals',
    limit: 6,
    figure: 'gallows',
    ...save.read(),
    ...borrowed,
  };
}

export const useSettings = create<Settings>(read);

save.watch(reloadSettings);

function reloadSettings(): void {
  useSettings.setState(read());
}

export function changeSettings(change: Partial<Settings>): void {
  if (Object.keys(change).every((key) => key in borrowed)) borrowed = { ...borrowed, ...change };
  else save.write({ ...save.read(), ...change });
  reloadSettings();
}

export function borrowSettings(settings: Partial<Settings>): void {
  borrowed = settings;
  reloadSettings();
}
