import { decodeHTMLStrict } from 'entities/decode';
import { repairEncoding } from './decode.ts';

/** Outside Anki only real tags are markup, so that `a < b` and `<name>` stay. */
const KNOWN_TAG =
  /<\/?(?:a|b|br|div|em|font|h\d|hr|i|img|li|ol|p|small|span|strong|sub|sup|u|ul)(?:\s[^<>]*)?\/?>/gi;
const ANY_TAG = /<\/?[a-z][^<>]*>/gi;
const BREAK = /^<\/?(br|div|hr|li|p|td|tr)\b/i;

/** As dictionaries give plurals: `Ansage, -n`, `Buch, -ü, er`, `Lehrer, –`, `Haus (¨-er)`, `Eltern (pl.)`. */
const ENDING = '(?:[-–¨"]{1,3}\\p{L}{0,4}|[äöüÄÖÜ])(?:[,/] ?[-–¨]{0,2}\\p{L}{1,3}){0,2}';
const PLURAL = new RegExp(
  `(?:, ?${ENDING},?| ?\\((?:${ENDING}|(?:nur )?(?:[Pp]l|[Ss]g)\\.?)\\))$`,
  'u',
);

/** The same where a separator follows, so that its comma is not taken for one. */
export const PLURAL_IN_LINE = new RegExp(`, ${ENDING}(?=$|[\\t;|:]| [-–=] )`, 'gu');

/** Far beyond any word or hint, and not worth the time. */
const HOPELESS = 10_000;

/** Takes out padding, invisible characters, and spaces and line breaks of every kind. */
export function tidy(cell: string): string {
  // Most cells are tidy already, and a copy of each would double a long list's memory.
  if (!/[^\S ]| {2}|[\p{Cc}\u00ad\u200b\u2060]/u.test(cell)) return cell.trim();
  return cell
    .replace(/[\u00ad\u200b\u2060]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function withoutMarkup(cell: string, html: boolean): string {
  if (cell.length > HOPELESS) return cell;
  const text = repairEncoding(cell);
  if (!/[<&[{*]/.test(text)) return text;
  const bare = text
    .replace(/\[sound:[^[\]]*\]/g, ' ')
    .replace(/\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}/g, '$1')
    .replace(/\*\*([^*]+)\*\*/g, '$1')
    .replace(/<(style|script)\b.*?<\/\1>/gis, '')
    .replace(html ? ANY_TAG : KNOWN_TAG, (tag) => (BREAK.test(tag) ? ' ' : ''));
  return tidy(decodeHTMLStrict(bare).normalize('NFC'));
}

export function withoutPlural(word: string): string {
  return word.length > HOPELESS ? word : word.replace(PLURAL, '').trim();
}

export function firstAlternative(word: string): string {
  return (
    word
      .split(/[/|;,]/)
      .map((each) => each.trim())
      .find(Boolean) ?? word
  );
}
