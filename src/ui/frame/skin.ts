import { create } from 'zustand';
import type { Settings } from '../../formats/saves/settings.ts';
import { hatNamed, type Hat } from '../../rules/hats.ts';
import { modern } from '../../skins/modern/index.ts';
import type { Skin } from '../../skins/skin.ts';

import { useSettings } from '../../stores/settings.ts';

const LOADERS: Record<Settings['skin'], () => Promise<Skin>> = {
  modern: () => Promise.resolve(modern),
  spectrum: async () => (await import('../../skins/spectrum/index.tsx')).spectrum,
};

export const loadedSkins = new Map<Settings['skin'], Skin>([['modern', modern]]);

/** The skin on screen, which lags behind the setting while a new one loads. */
export const useSkin = create<Skin>(() => modern);

/** Whether the colours are dark, which is when the scenes show night. */
export const useNight = create(() => document.documentElement.dataset.scheme === 'dark');

export const useHat = (): Hat => useSettings(({ hat }) => hatNamed(hat));

export async function loadSkin(name: Settings['skin']): Promise<void> {
  loadedSkins.set(name, await LOADERS[name]());
}
