import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { rudeHash } from '../../rules/paper/rude.ts';

const ID = 'virtual:rude-words';

/** Of every language that has a list, since a class speaks more than its worksheet does. */
export function rudeWords(): Plugin {
  return {
    name: 'rude-words',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      const lists: Record<string, string[]> = createRequire(import.meta.url)('naughty-words');
      const words = Object.values(lists)
        .flat()
        .filter((word) => /\p{L}.*\p{L}/u.test(word));
      return `export default new Set(${JSON.stringify([...new Set(words.map(rudeHash))])});`;
    },
  };
}
