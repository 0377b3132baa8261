import type { writing as english } from '../../en/text/writing.ts';

export const writing: typeof english = {
  ask: 'Scrivi la parola.',
  askWithArticle: 'Scrivi la parola con l’articolo.',
  withoutPicture: 'Non vedo l’immagine: prima dettami le lettere',
  answer: 'La tua risposta',
  listen: 'Ascolta e scrivi quello che senti.',
  remember: 'Scrivila a memoria.',
  look: 'Guarda bene.',
  soundsSame: 'La tua parola ha lo stesso suono. Intendevamo questa.',
  ready: 'Fatto',
  cannotHear: 'Non sento niente',
  showWord: 'Mostra la parola',
  pass: 'Non lo so',
  lookAgain: 'Rivedi',
  compare: 'Non proprio. Ecco come si scrive.',
  again: 'Riscrivila',
  fromMemory: 'Ora di nuovo, a memoria.',
  right: 'Esatto!',
  noTries: 'Tentativi finiti. Ecco come si scrive.',
  rightNow: 'Ora è giusta.',

  shift: 'Maiuscola',
  space: 'Spazio',
  capital: (letter) => `${letter} maiuscola`,
  erased: (letter) => `Hai cancellato ${letter}`,
  marks: {
    wrong: (written, wanted) => `Non ${written}, ma ${wanted}.`,
    missing: (letter) => `Manca: ${letter}.`,
    extra: (letter) => `Lettera in più: ${letter}.`,
  },
  spelt: (letters) => `Si scrive ${letters}.`,
};
