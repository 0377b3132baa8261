import type { pictures as english } from '../../en/text/pictures.ts';
import { plural } from './counts.ts';

export const pictures: typeof english = {
  picture: 'Immagine',
  choose: (word) => `Immagine per «${word}»`,
  suggested: (word) => `Immagine suggerita per «${word}»`,
  search: 'Cerca o incolla un’emoji',
  none: 'Nessuna immagine',
  noMatch: 'Nessuna immagine con questo nome. Prova un’altra parola o incolla un’emoji.',
  notLoaded: 'Impossibile caricare le immagini. Puoi comunque incollare un’emoji.',
  accept: (count) =>
    plural(count, { one: 'Usa l’immagine suggerita', other: 'Usa # immagini suggerite' }),
  added: (count) => plural(count, { one: 'Immagine aggiunta.', other: '# immagini aggiunte.' }),
};
