import { readFileSync } from 'node:fs';

export const listIn = (name) => readFileSync(`test/themes/${name}.txt`, 'utf8').trim().split(/\s+/);

/** Words of a saying that carry no meaning, and so may stand in its hint. */
const FILLERS = new Map();

export const wordsIn = (text) => text.match(/\p{L}+(?:['’]\p{L}+)?/gu) ?? [];

const plain = (text) => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** Whether a hint holds the word, a part of it, or a word with the same stem. */
export function leak(word, hint, language) {
  if (!FILLERS.has(language)) FILLERS.set(language, new Set(listIn(`fillers-${language}`)));
  const meaningful = (text) =>
    (text.match(/\p{L}+/gu) ?? []).filter((each) => !FILLERS.get(language).has(each.toLowerCase()));
  const parts = meaningful(word).map(plain);
  const related = (clue, part) =>
    (clue === part && part.length > 2) ||
    (clue.length >= 4 && part.includes(clue)) ||
    (clue.length >= 5 && clue.slice(0, 5) === part.slice(0, 5));
  return (
    plain(hint).includes(plain(word)) ||
    meaningful(hint).some((clue) => parts.some((part) => related(plain(clue), part)))
  );
}
