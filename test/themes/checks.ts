import { createRequire } from 'node:module';

// The ES module build of hunspell-asm does not load in Node.
const require = createRequire(import.meta.url);
const hunspell = await require('hunspell-asm').loadModule();
const naughty = require('naughty-words');

/** On the Italian list, and the only word for a fish. */
const ORDINARY = ['pesce'];

export async function spellerOf(language) {
  const { default: dictionary } = await import(
    `dictionary-${language === 'en' ? 'en-gb' : language}`
  );
  const mount = (ending) => hunspell.mountBuffer(dictionary[ending], `${language}.${ending}`);
  const checker = hunspell.create(mount('aff'), mount('dic'));
  return (word) => checker.spell(word) || checker.spell(word.replace('’', "'"));
}

export const bannedIn = (language) =>
  new Set(naughty[language].filter((word) => !ORDINARY.includes(word)));
