import type { pictures as english } from '../../en/text/pictures.ts';
import { plural } from './counts.ts';

export const pictures: typeof english = {
  picture: 'Bild',
  choose: (word) => `Bild für „${word}“`,
  suggested: (word) => `Vorgeschlagenes Bild für „${word}“`,
  search: 'Suchen oder Emoji einfügen',
  none: 'Kein Bild',
  noMatch: 'Kein Bild heißt so. Versuch ein anderes Wort oder füg ein Emoji ein.',
  notLoaded: 'Die Liste der Bilder ließ sich nicht laden. Du kannst trotzdem ein Emoji einfügen.',
  accept: (count) =>
    plural(count, { one: 'Bildvorschlag übernehmen', other: '# Bildvorschläge übernehmen' }),
  added: (count) => plural(count, { one: 'Ein Bild hinzugefügt.', other: '# Bilder hinzugefügt.' }),
};
