import type { Language } from '../profile.ts';

export const en: Language = {
  tag: 'en',
  name: 'English',
  locale: 'en-GB',
  opener: 'en-animals',
  unaccented: true,
  articles: /^(the|an?) /i,
};
