import type { Language } from '../profile.ts';

export const pt: Language = {
  tag: 'pt',
  name: 'Português',
  locale: 'pt-BR',
  opener: 'pt-animais',
  hardPar: 4,
  articles: /^(os?|as?|um|uma) /i,
};
