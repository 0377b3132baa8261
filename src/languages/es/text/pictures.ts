import type { pictures as english } from '../../en/text/pictures.ts';
import { plural } from './counts.ts';

export const pictures: typeof english = {
  picture: 'Imagen',
  choose: (word) => `Imagen para «${word}»`,
  suggested: (word) => `Imagen sugerida para «${word}»`,
  search: 'Busca o pega un emoji',
  none: 'Sin imagen',
  noMatch: 'Ninguna imagen se llama así. Prueba con otra palabra o pega un emoji.',
  notLoaded: 'No se ha podido cargar la lista de imágenes, pero puedes pegar un emoji.',
  accept: (count) =>
    plural(count, { one: 'Usar la imagen sugerida', other: 'Usar # imágenes sugeridas' }),
  added: (count) => plural(count, { one: 'Imagen añadida.', other: '# imágenes añadidas.' }),
};
