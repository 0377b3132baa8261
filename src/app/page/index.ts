// The script inside the page. It shows a first round at once, and then asks for the app.
import { locate } from '../../formats/saves/save.ts';
import {
  choiceIn,
  defaultSettings,
  SETTINGS_SAVE,
  type Settings,
} from '../../formats/saves/settings.ts';
import { holdInstallOffer } from '../../platform/offline/install.ts';
import { showTextSize } from '../../platform/screen/text-size.ts';
import { readLeftOff } from '../../platform/storage/device-notes.ts';
import { isInstalled } from '../../platform/ios.ts';
import { readLocal } from '../../platform/storage/local.ts';
import { showScheme } from '../../platform/screen/scheme.ts';
import { currentRoute } from '../../ui/frame/address.ts';
import { pathOf, skinAt } from '../../ui/frame/routes.ts';
import { showFirstRound } from './draw.ts';
import { element } from './element.ts';
import { openFirstRound } from './first-round.ts';
import { loadApp } from './load-app.ts';

function savedSettings(): Partial<Settings> | undefined {
  try {
    return locate(SETTINGS_SAVE, SETTINGS_SAVE.key, readLocal).data;
  } catch {
    return undefined;
  }
}

if (location.hash === '' && isInstalled() && readLeftOff())
  history.replaceState(null, '', `#/${readLeftOff()}`);

holdInstallOffer();

const html = document.documentElement;
const settings = { ...defaultSettings(navigator.languages), ...savedSettings() };
const skin = skinAt(currentRoute()) ?? settings.skin;

// Before the first paint, so that the other colours never flash.
html.lang = settings.language;
html.dataset.skin = skin;
showScheme(settings.scheme);

addEventListener('DOMContentLoaded', () => {
  const root = document.getElementById('app');
  if (!root || 'tooOld' in html.dataset) return;
  showTextSize(settings.textSize);
  // The page has only the styles of a round of guessing in the modern skin.
  const usual = pathOf(currentRoute()) === '' && skin === 'modern' && settings.play === 'guess';
  const first = usual ? openFirstRound(settings) : undefined;
  if (first) showFirstRound(root, first, settings);
  else root.append(element('p', 'waiting', 'Hangman'));
  void loadApp(root, settings.language, choiceIn(settings, 'classic').language);
});
