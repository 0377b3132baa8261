import type { Language } from '../profile.ts';

export const fr: Language = {
  tag: 'fr',
  name: 'Français',
  locale: 'fr-FR',
  opener: 'fr-animaux',
  ligatures: true,
  hardPar: 4,
  articles: /^((le|la|les|un|une|des) |l['’])/i,
};
