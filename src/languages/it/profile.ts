import type { Language } from '../profile.ts';

export const it: Language = {
  tag: 'it',
  name: 'Italiano',
  locale: 'it-IT',
  translated: true,
  opener: 'it-animali',
  articles: /^((il|lo|la|i|gli|le|un|uno|una) |(l|un)['’])/i,
};
