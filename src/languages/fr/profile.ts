import type { Language } from '../profile.ts';

export const fr: Language = {
  tag: 'fr',
  name: 'Français',
  locale: 'fr-FR',
  translated: true,
  opener: 'fr-animaux',
  articles: /^((le|la|les|un|une|des) |l['’])/i,
};
