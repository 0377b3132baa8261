import type { Language } from '../profile.ts';

export const es: Language = {
  tag: 'es',
  name: 'Español',
  locale: 'es-ES',
  translated: true,
  opener: 'es-animales',
  extraKeys: 'Ñ',
  articles: /^(el|la|los|las|un|una) /i,
};
