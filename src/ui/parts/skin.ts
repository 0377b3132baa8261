import { create } from 'zustand';
import { modern } from '../../skins/modern/index.ts';
import type { Skin } from '../../skins/skin.ts';
import type { Settings } from '../../stores/settings.ts';

const LOADERS: Record<Settings['skin'], () => Promise<Skin>> = {
  modern: () => Promise.resolve(modern),
  spectrum: async () => (await import('../../skins/spectrum/index.tsx')).spectrum,
};

/** A screen that insists on a skin imports it and puts it here, so that it shows without a wait. */
export const loadedSkins = new Map<Settings['skin'], Skin>([['modern', modern]]);

/** The skin on screen, which lags behind the setting while a new one loads. */
export const useSkin = create<Skin>(() => modern);

export async function loadSkin(name: Settings['skin']): Promise<void> {
  loadedSkins.set(name, await LOADERS[name]());
}
