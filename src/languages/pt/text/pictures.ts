import type { pictures as english } from '../../en/text/pictures.ts';
import { plural } from './counts.ts';

export const pictures: typeof english = {
  picture: 'Imagem',
  choose: (word) => `Imagem para “${word}”`,
  suggested: (word) => `Imagem sugerida para “${word}”`,
  search: 'Busque ou cole um emoji',
  none: 'Sem imagem',
  noMatch: 'Nenhuma imagem tem esse nome. Tente outra palavra ou cole um emoji.',
  notLoaded: 'Não foi possível carregar a lista de imagens. Você ainda pode colar um emoji.',
  accept: (count) =>
    plural(count, { one: 'Usar # imagem sugerida', other: 'Usar # imagens sugeridas' }),
  added: (count) => plural(count, { one: '# imagem adicionada.', other: '# imagens adicionadas.' }),
};
