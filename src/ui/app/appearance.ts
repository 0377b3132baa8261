import { useSettings } from '../../stores/settings.ts';
import { loadedSkins, loadSkin, useSkin } from '../parts/skin.ts';

/**
 * Keeps the document's language, colours and skin in step with the settings and the system.
 * Resolves once the first screen can be drawn in the right skin.
 */
export function connectAppearance(): Promise<void> {
  const root = document.documentElement;
  const systemDark = matchMedia('(prefers-color-scheme: dark)');

  function paint(name: string): void {
    root.dataset.skin = name;
    const page = getComputedStyle(root).backgroundColor;
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', page);
  }

  async function apply(): Promise<void> {
    const { language, scheme, skin: name } = useSettings.getState();
    const system = systemDark.matches ? 'dark' : 'light';
    root.lang = language;
    root.dataset.scheme = scheme === 'system' ? system : scheme;
    const skin = loadedSkins.get(name);
    // If it cannot be loaded, the modern skin is always there.
    if (!skin) return loadSkin(name).then(apply, () => paint('modern'));
    useSkin.setState(skin, true);
    paint(name);
  }

  useSettings.subscribe(() => void apply());
  systemDark.addEventListener('change', () => void apply());
  return apply();
}
