import { decodeHTMLStrict } from 'entities/decode';
import fixLatin1ToUtf8 from 'fix-latin1-to-utf8';
import { answersOf } from '../../rules/words/answers.ts';
import { MAX_HINT } from '../../rules/words/theme.ts';

/** Outside Anki only real tags are markup, so that `a < b` and `<name>` stay. */
const KNOWN_TAG =
  /<\/?(?:a|b|br|div|em|font|h\d|hr|i|img|li|ol|p|small|span|strong|sub|sup|u|ul)(?:\s[^<>]*)?\/?>/gi;
const ANY_TAG = /<\/?[a-z][^<>]*>/gi;
const BREAK = /^<\/?(br|div|hr|li|p|td|tr)\b/i;

/** As dictionaries give plurals: `Ansage, -n`, `Buch, -ü, er`, `Lehrer, –`, `Haus (¨-er)`, `Eltern (pl.)`. */
const ENDING = '(?:[-–¨"]{1,3}[\\p{Ll}ÄÖÜ]{0,4}|[äöüÄÖÜ])(?:[,/] ?[-–¨]{0,2}\\p{L}{1,3}){0,2}';
const PLURAL = new RegExp(
  `(?:,(?!") ?${ENDING},?| ?\\((?:${ENDING}|(?:nur )?(?:[Pp]l|[Ss]g)\\.?)\\))$`,
  'u',
);

const FORMULA_ERROR = /^#(N\/[AD]|NV|DIV\/0!|(REF|VALUE|WERT|BEZUG|NUM)!|NAME\?)$/;
/** What marks a word as tricky, or parts it from the next. */
const AFTER_WORD = /(?<=[\p{L}\p{M})])(?: ?[•*†‡◦▪●★☆✓✔]{1,3}|[,;])$/u;

/** Between slashes, or in square brackets with a phonetic sign. */
const PRONUNCIATION =
  /(?<=\S) +\/[^\s/](?:[^/]*[^\s/])?\/(?![\p{L}\d])| *\[[^\]]*[\u0250-\u02ff][^\]]*\]/gu;
/** Far beyond any word or hint, and not worth the time. */
const HOPELESS = 5000;

/** Takes out padding, invisible characters, and spaces and line breaks of every kind. */
export function tidy(cell: string): string {
  // Most cells are tidy already, and a copy of each would double a long list's memory.
  if (!/[^\S ]| {2}|[\p{Cc}\u00ad\u200b\u2060]/u.test(cell)) return cell.trim();
  return cell
    .replace(/[\u00ad\u200b\u2060]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** The text of a cell without HTML, Markdown or Anki's marks, and with `BÃ¤r` mended. */
export function cleanText(cell: string, html = false): string {
  if (cell.length > HOPELESS) return cell;
  if (FORMULA_ERROR.test(cell)) return '';
  const text = fixLatin1ToUtf8(cell);
  if (!/[<&[{*_`]/.test(text)) return tidy(text);
  const bare = text
    .replace(/\[sound:[^[\]]*\]/g, ' ')
    .replace(/\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g, '$1')
    .replace(/!?\[([^[\]]*)\]\([^()\s]*[./][^()\s]*\)/g, '$1')
    .replace(
      /(?<![\p{L}\d*_])(\*{1,3}|_{1,2}|`)([^\s*_`](?:[^*_`]{0,300}[^\s*_`])?)\1(?![\p{L}\d*_])|\*\*([^*]+)\*\*/gu,
      '$2$3',
    )
    .replace(/<(style|script)\b[^<]*<\/\1>/gi, '')
    .replace(html ? ANY_TAG : KNOWN_TAG, (tag) => (BREAK.test(tag) ? ' ' : ''));
  return tidy(decodeHTMLStrict(bare).normalize('NFC'));
}

/** A word without its plural ending, and apart from it the notes in brackets: `bark (tree)`. */
export function splitNotes(marked: string): [word: string, notes: string[]] {
  const text =
    marked.length > HOPELESS ? marked : marked.replace(PRONUNCIATION, '').replace(AFTER_WORD, '');
  if (text.length > HOPELESS || !/[,([]/.test(text)) return [text, []];
  const whole = text.replace(PLURAL, '').trim();
  const notes: string[] = [];
  const word = whole.replace(
    /\(([^()]*)\)|\[([^[\]]*)\]/g,
    (_, round: string | undefined, square = '') => {
      const note: string = (round ?? square).trim();
      if (note) notes.push(note);
      return '';
    },
  );
  return /\p{L}/u.test(word) ? [tidy(word).replace(PLURAL, '').trim(), notes] : [whole, []];
}

/** The letters that an ending takes the place of: baby(ies), make(ing), leaf(ves), amigo(a), heureux(se), acteur(trice). */
const REPLACED =
  /(?:(?<![aeiou])y(?=\+i[^n])|y(?=\+iness)|(?<![eo])e(?=\+(?:ing|ed$|e[rs]t?$))|fe?(?=\+ve)|o(?=\+(?:as?|[ie])$)|a(?=\+e$)|x(?=\+[sc]e$)|teur(?=\+trice)|eur(?=\+(?:euse|rice))|(?<=eu)r(?=\+se$)|er(?=\+ère))?\+/u;

const withEnding = (stem: string, ending: string): string =>
  `${stem}+${ending}`.replace(REPLACED, '');

/** The words that one entry stands for: `careful(ly)`, `equip (-ped, -ment)` and, if `slashed`, `child/children`. */
export function wordsIn(entry: string, slashed: boolean): string[] {
  if (entry.length > 200 || !/[(/]/.test(entry)) return [entry];
  const text = entry.replace(AFTER_WORD, '');
  const answers = slashed ? answersOf(text) : [];
  if (answers.length > 1) return answers;
  const [, before = '', optional = '', after = ''] =
    /^([^()]*\p{L})\(-?(\p{Ll}{1,6})\)(.*)$/u.exec(text) ?? [];
  if (optional && !PLURAL.test(text)) return [before + after, withEnding(before, optional) + after];
  const [, stem = '', endings] = /^(\p{L}+) \(((?:[-–]\p{Ll}+(?:, ?)?){2,})\)$/u.exec(text) ?? [];
  if (!endings || PLURAL.test(text)) return [entry];
  return [stem, ...(endings.match(/\p{L}+/gu) ?? []).map((ending) => withEnding(stem, ending))];
}

export function firstAlternative(word: string): string {
  return (
    word
      .split(/[/|;,]/)
      .map((each) => each.trim())
      .find(Boolean) ?? word
  );
}

/** A text that is too long for a hint, cut after a sentence or else after a word. */
export function shortened(text: string): string {
  if (text.length <= MAX_HINT) return text;
  const start = text.slice(0, MAX_HINT - 1);
  return (
    /^.{20,}[.!?](?=[\s;])/s.exec(start)?.[0] ??
    `${start.replace(/\s+\S{0,30}$/, '').replace(/[\ud800-\udbff]$/, '')}…`
  );
}
