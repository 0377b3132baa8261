import type { voice as english } from '../../en/text/voice.ts';

export const voice: typeof english = {
  word: 'Écouter le mot',
  hint: 'Écouter l’indice',
  unasked: 'Prononcer indices et mots trouvés',
  none: (language) => `Cet appareil n’a pas de voix intégrée en ${language}.`,
};
