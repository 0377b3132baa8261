import { create } from 'zustand';
import { INTERFACE_LANGUAGES, manifestFile, preferredLanguage } from '../../languages/index.ts';
import { isolating } from '../../languages/isolate.ts';
import { loadMessages, type Messages } from '../../languages/messages.ts';
import { ConnectionError } from '../../platform/network.ts';
import { notify } from '../../stores/notices.ts';
import { useSettings } from '../../stores/settings.ts';

/** The text on screen, which lags behind the setting while another language loads. */
const useShown = create<Messages | null>(() => null);

export function useText(): Messages {
  const shown = useShown();
  if (!shown) throw new Error('No language has been loaded.');
  return shown;
}

/** Shows the interface in the language that is set, or in any other if that cannot be loaded. Rejects if none can. */
export async function showLanguage(): Promise<void> {
  const { language } = useSettings.getState();
  for (const tag of new Set([
    language,
    preferredLanguage(navigator.languages, INTERFACE_LANGUAGES),
    ...INTERFACE_LANGUAGES,
  ])) {
    const messages = await loadMessages(tag).catch(() => notify('no-language'));
    if (language !== useSettings.getState().language) return showLanguage();
    if (!messages) continue;
    document.documentElement.lang = tag;
    document.querySelector('link[rel=manifest]')?.setAttribute('href', manifestFile(tag));
    return useShown.setState(isolating(messages), true);
  }
  throw new ConnectionError();
}
