import type { Language } from '../profile.ts';

export const pt: Language = {
  tag: 'pt',
  name: 'Português',
  locale: 'pt-BR',
  translated: true,
  opener: 'pt-animais',
  articles: /^(os?|as?|um|uma) /i,
};
