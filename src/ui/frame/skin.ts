import { create } from 'zustand';
import type { Settings } from '../../formats/saves/settings.ts';
import { modern } from '../../skins/modern/index.ts';
import type { Skin } from '../../skins/skin.ts';

const LOADERS: Record<Settings['skin'], () => Promise<Skin>> = {
  modern: () => Promise.resolve(modern),
  spectrum: async () => (await import('../../skins/spectrum/index.tsx')).spectrum,
};

export const loadedSkins = new Map<Settings['skin'], Skin>([['modern', modern]]);

/** The skin on screen, which lags behind the setting while a new one loads. */
export const useSkin = create<Skin>(() => modern);

export async function loadSkin(name: Settings['skin']): Promise<void> {
  loadedSkins.set(name, await LOADERS[name]());
}
