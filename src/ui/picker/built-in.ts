import { use, useEffect } from 'react';
import { WORD_LANGUAGES } from '../../languages/index.ts';
import { loadOnce } from '../../platform/lazy.ts';
import { loadThemesOf, useBuiltIn, type Listing } from '../../stores/library/listing.ts';
import { useSettings } from '../../stores/settings.ts';

const loadAll = loadOnce(() => Promise.all(WORD_LANGUAGES.map(loadThemesOf)));

/** Of the picture words, only those with hints in the player's language are offered. */
function useOffered(chosen?: string | null): Listing[] {
  const own = useSettings((settings) => settings.language);
  return useBuiltIn().filter(({ id, hintLanguage = own }) => hintLanguage === own || id === chosen);
}

/** The themes of every language. Suspends until they are there. */
export function useOfferedThemes(chosen?: string | null): Listing[] {
  use(loadAll());
  return useOffered(chosen);
}

/** One language's themes by name, once they have loaded. */
export function useThemesIn(language: string, chosen?: string | null): Listing[] {
  useEffect(() => void loadThemesOf(language).catch(() => {}), [language]);
  return useOffered(chosen)
    .filter((theme) => theme.language === language)
    .sort((a, b) => a.name.localeCompare(b.name, language));
}
