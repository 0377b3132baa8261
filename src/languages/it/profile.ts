import type { Language } from '../profile.ts';

export const it: Language = {
  tag: 'it',
  name: 'Italiano',
  locale: 'it-IT',
  opener: 'it-animali',
  hardPar: 3,
  articles: /^((il|lo|la|i|gli|le|un|uno|una) |(l|un)['’])/i,
};
