import { showScheme, watchSystemScheme } from '../platform/screen/scheme.ts';
import { showTextSize } from '../platform/screen/text-size.ts';
import { PAINTS } from '../rules/drawing/format.ts';
import { usePresentation } from '../stores/presentation.ts';
import { useSettings } from '../stores/settings.ts';
import { loadedSkins, loadSkin, useNight, useSkin } from '../ui/frame/skin.ts';
import { showLanguage } from '../ui/locale/text.ts';

function paint(name: string): void {
  const root = document.documentElement;
  root.dataset.skin = name;
  const page = getComputedStyle(root).backgroundColor;
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', page);
}

/** Puts on the skin that is set: at once if it is loaded, else when it is. */
function showSkin(): void {
  const { skin: name } = usePresentation.getState();
  const skin = loadedSkins.get(name);
  // If it cannot be loaded, the modern skin is always there.
  if (!skin) return void loadSkin(name).then(showSkin, () => paint('modern'));
  useSkin.setState(skin, true);
  paint(name);
}

function showOutfit(): void {
  const { outfit } = useSettings.getState();
  for (const [at, part] of ['--shirt', '--trousers', '--straw-hat'].entries())
    document.documentElement.style.setProperty(part, PAINTS[Number(outfit[at])] ?? null);
}

/** Keeps the document's language, colours and skin in step with the settings and the system. */
export function connectAppearance(): void {
  function apply(): void {
    useNight.setState(showScheme(useSettings.getState().scheme) === 'dark', true);
    showSkin();
    showOutfit();
    showTextSize(useSettings.getState().textSize);
  }

  usePresentation.subscribe(apply);
  useSettings.subscribe((settings, before) => {
    if (settings.language !== before.language) showLanguage().catch(() => {});
  });
  watchSystemScheme(apply);
  apply();
}
