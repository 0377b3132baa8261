import type { Language } from '../profile.ts';

export const de: Language = {
  tag: 'de',
  name: 'Deutsch',
  locale: 'de',
  translated: true,
  opener: 'de-tiere',
  extraKeys: 'ÄÖÜß',
  ownLetters: 'ÄÖÜ',
  articles: /^(der|die|das|ein|eine) /i,
};
