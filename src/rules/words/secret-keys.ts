import { hashOf } from '../hash.ts';
import { baseLanguage } from '../../languages/index.ts';
import { fullKeyboard } from './alphabet.ts';
import { characters, keysIn } from './letters.ts';
import { MAX_KEYS } from './theme.ts';

/** Marked letters, of which a language has those that do not go with their base letter. */
const MARKED = 'ÅÄÖÜÑÇĞŞİĄĆĘŃÓŚŹŻČŘŠŽÔĂÂÎȘȚŐŰ';

/** Letters with no base letter, which no collator tells apart by language. */
const UNMARKED: Record<string, string> = { da: 'ÆØ', nb: 'ÆØ', pl: 'Ł', hr: 'Đ', fr: 'Œ' };

/** Scripts in which a theme gets only the keys that it needs, each by its first and last letter. */
const SCRIPTS = ['את', 'اغ', 'अह', 'ਅਹ', 'あん', 'アン'];

/** So many keys of such a script hide a word's among them, and still fit a phone. */
const CROWD = 44;

function lettersOf(range: string): string[] {
  const [first = 0, last = 0] = Array.from(range, (letter) => letter.charCodeAt(0));
  const letters = Array.from({ length: last - first + 1 }, (_, at) =>
    String.fromCharCode(first + at),
  );
  // Arabic goes on after a gap.
  return range === 'اغ' ? [...letters, ...characters('فقكلمنهوية')] : letters;
}

/** The keys for a word that has no theme. `needed` alone could give it away, so others are added. */
export function hidingKeys(needed: readonly string[], language: string): string[] {
  const block = (text: string) => text.charCodeAt(0) >> 5;
  const scripts = SCRIPTS.filter((range) =>
    needed.some((key) => block(key) >= block(range) && block(key) <= block(range.slice(1)) + 1),
  );
  const latin = needed.includes('A')
    ? [...fullKeyboard(language), ...characters(MARKED + (UNMARKED[baseLanguage(language)] ?? ''))]
    : [];
  const rank = (key: string) => hashOf(`${key}${needed.join('')}${key}`);
  const others = keysIn([...latin, ...scripts.flatMap(lettersOf)].join(''), language);
  const keys = [...new Set([...needed, ...others.sort((a, b) => rank(a) - rank(b))])];
  return keys.slice(0, Math.min(MAX_KEYS, Math.max(CROWD, needed.length))).sort();
}
