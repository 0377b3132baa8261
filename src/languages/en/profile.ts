import type { Language } from '../profile.ts';

export const en: Language = {
  tag: 'en',
  name: 'English',
  locale: 'en-GB',
  translated: true,
  opener: 'en-animals',
  articles: /^(the|an?) /i,
};
