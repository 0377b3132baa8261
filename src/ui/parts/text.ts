import { useSettings, type Settings } from '../../stores/settings.ts';

/** One area's messages in the interface language. */
export function useText<T>(area: Record<Settings['language'], T>): T {
  return area[useSettings((settings) => settings.language)];
}
