import type { writing as english } from '../../en/text/writing.ts';

export const writing: typeof english = {
  ask: 'Schreib das Wort.',
  askWithArticle: 'Schreib das Wort mit seinem Artikel.',
  withoutPicture: 'Ich sehe das Bild nicht: Wort zuerst buchstabieren',
  answer: 'Deine Antwort',
  listen: 'Hör zu und schreib, was du hörst.',
  remember: 'Schreib es auswendig.',
  look: 'Sieh genau hin.',
  ready: 'Bereit',
  pass: 'Weiß nicht',
  lookAgain: 'Ansehen',
  compare: 'Nicht ganz. So schreibt man es.',
  again: 'Noch mal schreiben',
  fromMemory: 'Jetzt noch einmal, auswendig.',
  right: 'Richtig geschrieben!',
  rightNow: 'Jetzt stimmt es.',

  shift: 'Großbuchstabe',
  space: 'Leerzeichen',
  capital: (letter) => `großes ${letter}`,
  erased: (letter) => `${letter} gelöscht`,
  marks: {
    wrong: (written, wanted) => `Nicht ${written}, sondern ${wanted}.`,
    missing: (letter) => `Es fehlt: ${letter}.`,
    extra: (letter) => `Zu viel: ${letter}.`,
  },
  spelt: (letters) => `Man schreibt es ${letters}.`,
};
