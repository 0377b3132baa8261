import type { voice as english } from '../../en/text/voice.ts';

export const voice: typeof english = {
  word: 'Ascolta la parola',
  hint: 'Ascolta l’indizio',
  unasked: 'Pronuncia indizi e parole risolte',
  none: (language) => `Questo dispositivo non ha una voce integrata in ${language}.`,
};
