import type { voice as english } from '../../en/text/voice.ts';

export const voice: typeof english = {
  word: 'Écouter le mot',
  hint: 'Écouter l’indice',
  unasked: 'Dire les indices et les mots trouvés',
  none: (language) => `Cet appareil n’a pas de voix intégrée en ${language}.`,
};
