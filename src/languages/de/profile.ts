import type { Language } from '../profile.ts';

export const de: Language = {
  tag: 'de',
  name: 'Deutsch',
  locale: 'de',
  opener: 'de-tiere',
  extraKeys: 'ÄÖÜß',
  ownLetters: 'ÄÖÜ',
  unaccented: true,
  articles: /^(der|die|das|ein|eine) /i,
};
