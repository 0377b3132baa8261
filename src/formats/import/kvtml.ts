import { decodeHTMLStrict } from 'entities/decode';
import { Parser } from 'saxen';
import { isLanguage } from '../language.ts';
import { lineCounter } from './lines.ts';
import { ImportError, isBlank, MAX_ROWS, type Row, type Table } from './source.ts';

/** Paths count from the root, so that an `entry` under a lesson is not taken for a word. */
const ENTRIES = new Set(['/kvtml/entries/entry', '/kvtml/e']);
const SIDES = new Set(['/kvtml/entries/entry/translation', '/kvtml/e/o', '/kvtml/e/t']);
const FIELDS = new Map<string, 'text' | 'comment'>([
  ['/kvtml/entries/entry/translation/text', 'text'],
  ['/kvtml/entries/entry/translation/comment', 'comment'],
  ['/kvtml/e/o', 'text'],
  ['/kvtml/e/t', 'text'],
]);

/** Streams through the file, since a tree of 50,000 entries would take over 100 MB. */
export function readKvtml(whole: string): Table {
  // Whatever the file declares is never looked at, so no entity of its own is expanded.
  const text = whole.replace(/<!DOCTYPE[^>[]*(\[[^\]]*\][^>]*)?>/i, (doctype) =>
    doctype.replace(/.+/g, ''),
  );
  const starts = text.matchAll(/<(entry|e)[\s/>]/g);
  const lineAt = lineCounter(text);
  const rows: Row[] = [];
  const paths: string[] = [];
  let sides: { text: string; comment: string }[] = [];
  let line = 1;
  let name: string | undefined;
  let locale: string | undefined;

  function read(content: string): void {
    const path = paths.at(-1) ?? '';
    const [side, field] = [sides.at(-1), FIELDS.get(path)];
    if (side && field) side[field] += content;
    if (path === '/kvtml/information/title') name = content.trim();
    if (path === '/kvtml/identifiers/identifier/locale') locale ??= content.trim();
  }

  const parser = new Parser();
  parser.on('openTag', (tag, attributes) => {
    const path = `${paths.at(-1) ?? ''}/${tag}`.slice(0, 200);
    const attribute = (key: string) => (attributes() || {})[key];
    paths.push(path);
    if (tag === 'entry' || tag === 'e') line = lineAt(starts.next().value?.index ?? 0);
    if (ENTRIES.has(path)) sides = [];
    if (SIDES.has(path)) sides.push({ text: '', comment: '' });
    if (path === '/kvtml') name = decodeHTMLStrict(attribute('title') ?? '');
    if (path === '/kvtml/e/o') locale ??= attribute('l');
  });
  parser.on('closeTag', () => {
    if (!ENTRIES.has(paths.pop() ?? '')) return;
    const [first, second] = sides;
    const cells = [first?.text ?? '', first?.comment.trim() || (second?.text ?? '')];
    if (!cells.every(isBlank))
      rows.push({ line, cells: cells.map((cell) => cell.normalize('NFC')) });
    if (rows.length > MAX_ROWS) throw new ImportError('too-many-words');
  });
  parser.on('text', (content) => read(decodeHTMLStrict(content)));
  parser.on('cdata', read);
  parser.on('error', (_, context) => {
    throw new ImportError('broken-xml', String(context().line + 1));
  });
  parser.parse(text);

  const language = locale?.replace('_', '-');
  const theme = { name, language: language && isLanguage(language) ? language : undefined };
  return { name: '', rows, labels: ['word', 'hint'], theme };
}
