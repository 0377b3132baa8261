import { decodeHTMLStrict } from 'entities/decode';
import fixLatin1ToUtf8 from 'fix-latin1-to-utf8';

/** A number, bullet or tick box in front of a list item. */
export const MARKER =
  /^\s{0,40}(?:\(?\d{1,6}[.)]{1,2}(?!\d)\s*|\d{1,4}\s+(?:[-–]\s+)?|\(?[a-z]\)\s+|[-–*+]\s+(?:\[[ x]\]\s+)?|o\t|[•◦▪‣·●○■□☐✓\uf0b7]\s*)(?=\S)/;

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

/** A word without its plural ending, and apart from it the notes in brackets: `bark (tree)`, `gern(e)`. */
export function splitNotes(text: string): [word: string, notes: string[]] {
  if (text.length > HOPELESS || !/[,([]/.test(text)) return [text, []];
  const whole = text.replace(PLURAL, '').trim();
  const notes: string[] = [];
  const word = whole.replace(
    /\(([^()]*)\)|\[([^[\]]*)\]/g,
    (_, round: string | undefined, square = '', at: number) => {
      const note: string = (round ?? square).trim();
      if (note)
        notes.push(
          /\p{L}/u.test(whole.charAt(at - 1)) && note.length <= 5
            ? `-${note.replace(/^-/, '')}`
            : note,
        );
      return '';
    },
  );
  return /\p{L}/u.test(word) ? [tidy(word).replace(PLURAL, '').trim(), notes] : [whole, []];
}

export function firstAlternative(word: string): string {
  return (
    word
      .split(/[/|;,]/)
      .map((each) => each.trim())
      .find(Boolean) ?? word
  );
}
