import { spellingOf, type Entry } from './entry.ts';

/** Whether two spellings differ by no more than a slip of two letters in one place. */
function alike(a: string, b: string): boolean {
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start += 1;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end += 1;
  return start + end > 0 && Math.max(a.length, b.length) - start - end <= 2;
}

type Key = (entry: Entry) => string;

const idOf: Key = ({ id }) => id;
const hintOf: Key = ({ hint }) => hint;
const idAndSpelling: Key = (entry) => `${entry.id}\n${entry.word}`;

/**
 * What makes two entries one word, the surest sign first. A link carries no ids, so there a word
 * has its spelling for an id, and keeps that through a correction.
 */
const SIGNS: [arriving: Key, known: Key, confirms?: (a: string, b: string) => boolean][] = [
  [idAndSpelling, idAndSpelling],
  [spellingOf, spellingOf],
  [idOf, idOf],
  [spellingOf, idOf],
  [idOf, spellingOf],
  [hintOf, hintOf, alike],
];

/** Gives arriving words the ids that they have in a known list, so that progress carries over. */
export function inheritIds<T extends Entry>(arriving: readonly T[], known: readonly Entry[]): T[] {
  const twins = new Map<Entry, Entry>();
  const free = new Set(known);
  for (const [arrivingKey, knownKey, confirms] of SIGNS) {
    // Of several with one key, the first is taken.
    const byKey = new Map([...free].reverse().map((entry) => [knownKey(entry), entry]));
    byKey.delete('');
    for (const entry of arriving) {
      const twin = twins.has(entry) ? undefined : byKey.get(arrivingKey(entry));
      if (twin && confirms?.(entry.word, twin.word) !== false && free.delete(twin))
        twins.set(entry, twin);
    }
  }
  const taken = new Set(known.map(idOf));
  return arriving.map((entry) => {
    let id = twins.get(entry)?.id;
    if (id === undefined) {
      for (id = entry.id; taken.has(id);) id += '#';
      taken.add(id);
    }
    return { ...entry, id };
  });
}
