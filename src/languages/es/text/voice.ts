import type { voice as english } from '../../en/text/voice.ts';

export const voice: typeof english = {
  word: 'Oír la palabra',
  hint: 'Oír la pista',
  unasked: 'Leer en voz alta pistas y soluciones',
  none: (language) => `Este dispositivo no tiene una voz propia en ${language}.`,
};
