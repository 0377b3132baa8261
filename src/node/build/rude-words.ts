import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { rudeHash } from '../../rules/paper/rude.ts';
import { virtualModule } from './virtual.ts';

/** Of every language that has a list, since a class speaks more than its worksheet does. */
export function rudeWords(): Plugin {
  return virtualModule('rude-words', () => {
    const lists: Record<string, string[]> = createRequire(import.meta.url)('naughty-words');
    const words = Object.values(lists)
      .flat()
      .filter((word) => /\p{L}.*\p{L}/u.test(word));
    return `export default new Set(${JSON.stringify([...new Set(words.map(rudeHash))])});`;
  });
}
