import { profileOf } from '../../languages/index.ts';
import { capital, characters, withoutMarks } from '../words/letters.ts';

/** One position in the letter-by-letter comparison of an answer with the word. */
export interface Mark {
  kind: 'right' | 'wrong' | 'missing' | 'extra';
  /** Empty for a missing letter. */
  written: string;
  /** Empty for an extra letter. */
  wanted: string;
}

export interface Standard {
  language: string;
  /** Whether capital letters count when the answer is checked. */
  capitals: boolean;
}

/**
 * Evens out what is never a mistake: Unicode composition, extra spaces, the French space before ? !
 * : ; and the shape of an apostrophe.
 */
export function plain(text: string): string {
  return text
    .normalize('NFC')
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/ (?=[?!:;])/g, '')
    .replace(/[‘’ʼ]/g, "'");
}

/** What an ordinary keyboard types in the place of each sign that it has no key for. */
const STAND_INS: [RegExp, string][] = [
  [/[\p{Pd}−]/gu, '-'],
  [/[׳´`]/g, "'"],
  [/[״“”„«»]/g, '"'],
  [/œ/g, 'oe'],
  [/Œ(?=\p{Ll})/gu, 'Oe'],
  [/Œ/g, 'OE'],
  [/(?<=\p{sc=Cyrillic})(?:\u0300|\u0301)/gu, ''],
  // Invisible signs, Spanish opening marks, and Hebrew and Arabic vowel marks.
  [/[\p{Cf}¿¡ـ]|(?<=[\p{sc=Hebrew}\p{sc=Arabic}])\p{M}+/gu, ''],
];

/** The text as an ordinary keyboard would type it. */
export function typeable(text: string, language: string): string {
  const typed = STAND_INS.reduce(
    (rest, [sign, standIn]) => rest.replace(sign, standIn),
    plain(text),
  );
  // NFKC also turns … into three dots, and full-width letters into plain letters.
  return plain(
    (profileOf(language).ligatures ? typed.replaceAll('æ', 'ae') : typed).normalize('NFKC'),
  );
}

/** An answer with the word's own signs in the place of their stand-ins, so that those are not marked. */
export function withSignsOf(word: string, answer: string): string {
  const signs = new Set(Array.from(plain(word)).filter((sign) => !/\p{ASCII}|\p{M}/u.test(sign)));
  return [...signs].reduce((text, sign) => {
    const standIn = sign === 'æ' ? 'ae' : typeable(sign, '');
    if (standIn === '') return word.startsWith(sign) && !text.includes(sign) ? sign + text : text;
    return standIn === sign || word.includes(standIn) ? text : text.replaceAll(standIn, sign);
  }, plain(answer));
}

/** Each mistake costs 1. `unlike` only breaks ties, so that e is paired with é rather than with l. */
const COST = { mistake: 1, unlike: 0.001 };

/** The smallest set of missing, extra and wrong letters that leads from an answer to the word. */
export function marksFor(answer: string, word: string, { language, capitals }: Standard): Mark[] {
  const [written, wanted] = [characters(plain(answer)), characters(plain(word))];
  const bare = (letter: string) => withoutMarks(capital(letter, language));

  function swap(a: string, b: string): number {
    if (capitals ? a === b : capital(a, language) === capital(b, language)) return 0;
    return COST.mistake + (bare(a) === bare(b) ? 0 : COST.unlike);
  }

  // The cheapest marks from each pair of positions to the end. On a tie, pairing letters early
  // wins, so that in "Muter" for "Mutter" the second t is the missing letter.
  const ways = new Map<string, [cost: number, marks: Mark[]]>();
  function from(at: number, to: number): [number, Mark[]] {
    const known = ways.get(`${at} ${to}`);
    if (known) return known;
    const [a = '', b = ''] = [written[at], wanted[to]];
    const steps: [number, Mark][] = [];
    const gap = COST.mistake + COST.unlike;
    if (a && b)
      steps.push([swap(a, b), { kind: swap(a, b) ? 'wrong' : 'right', written: a, wanted: b }]);
    if (b) steps.push([gap, { kind: 'missing', written: '', wanted: b }]);
    if (a) steps.push([gap, { kind: 'extra', written: a, wanted: '' }]);
    let best: [number, Mark[]] | undefined;
    for (const [cost, mark] of steps) {
      const [rest, marks] = from(at + (mark.written ? 1 : 0), to + (mark.wanted ? 1 : 0));
      if (!best || cost + rest < best[0] - COST.unlike / 2) best = [cost + rest, [mark, ...marks]];
    }
    ways.set(`${at} ${to}`, (best ??= [0, []]));
    return best;
  }
  return from(0, 0)[1];
}
