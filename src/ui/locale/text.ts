import { use } from 'react';
import { create } from 'zustand';
import { loadMessages, loadPlayMessages, type Messages } from '../../languages/messages.ts';
import { downloaded } from '../../platform/network.ts';
import { useSettings } from '../../stores/settings.ts';
import { preloading } from '../frame/preloading.ts';

interface Shown {
  language: string;
  play: Messages['play'];
}

/** The language on screen, which lags behind the setting while another loads. */
const useShown = create<Shown | null>(() => null);

function useLanguage(): Shown {
  const shown = useShown();
  if (!shown) throw new Error('No language has been loaded.');
  return shown;
}

/** The part of the text that the first screen has. */
export function usePlayText(): Messages['play'] {
  return useLanguage().play;
}

export const loadText = preloading((language) => downloaded(loadMessages(language)));

/** All the text. Suspends until it has loaded. */
export function useText(): Messages {
  return use(loadText(useLanguage().language));
}

/** Shows the interface in the language that is set. Rejects if its text cannot be loaded. */
export async function showLanguage({ roundOnly = false } = {}): Promise<void> {
  const { language } = useSettings.getState();
  const { play } = await (roundOnly ? loadPlayMessages : loadText)(language);
  if (language !== useSettings.getState().language) return showLanguage({ roundOnly });
  document.documentElement.lang = language;
  useShown.setState({ language, play }, true);
}
