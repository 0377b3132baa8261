import * as v from 'valibot';

export function isLanguage(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

export const LanguageTag = v.pipe(v.string(), v.trim(), v.check(isLanguage));
