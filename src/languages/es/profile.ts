import type { Language } from '../profile.ts';

export const es: Language = {
  tag: 'es',
  name: 'Español',
  locale: 'es-ES',
  opener: 'es-animales',
  extraKeys: 'Ñ',
  ownLetters: 'Ñ',
  hardPar: 4,
  articles: /^(el|la|los|las|un|una) /i,
};
