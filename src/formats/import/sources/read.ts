import { Budget, MAX_BYTES, MAX_MARKUP } from '../limits.ts';
import { textOf } from '../outline.ts';
import { ImportError, isBlank, type ImportSource, type Obstacle, type Sheet } from '../source.ts';
import { prepareText } from '../text.ts';
import { readIndented } from './indented.ts';

/** A file is known by how it begins, never by its ending. The first bytes, in hexadecimal. */
const SIGNATURES: [RegExp, Obstacle][] = [
  [/^7b5c727466/, 'word'],
  [/^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|424d.{8}00000000)/, 'picture'],
  [/^(52494646.{8}57454250|.{8}66747970(6865|6d69|6176))/, 'picture'],
  [/^(1f8b08|377abcaf|526172211a)/, 'zip'],
];

/** Old Office files, and new ones with a password, share one container. */
function oldOffice(bytes: Uint8Array): Obstacle {
  const names = new TextDecoder('utf-16le').decode(bytes);
  if (names.includes('EncryptedPackage')) return 'locked';
  return names.includes('WordDocument') ? 'word' : 'xls';
}

/** How JSON begins, and how a program gives it a name. */
const LITERAL = /^(\{\s*(["'}]|\w+:)|\[\s*["'{[\]])/;
const ASSIGNMENT =
  /^(?:(?:\/\/|#).*\n\s*){0,20}(?:export default|[\w.:[\] ]{1,80}=)\s*(?=\{\s*(?:["']|\w+:)|\[\s*["'{[])/;

/** What a file holds. It has a name only if it gives itself one. */
export type Contents = Pick<ImportSource, 'sheets'> & Partial<ImportSource>;

/** A heading, a quotation, a definition, an underline, a table's rule, a bold line or an indented item. */
const MARKDOWN =
  /^(#{1,6} +\S|> +\S|: +\S|[=-]{3,} *$|\|? *:?-+:? *\|[ :|-]*$|\*\*[^*\n]+\*\*:? *$| {2,8}(?:[-*+]|\d+\.) +\S)/m;

/** YAML has no sign of its own, and `dog: barks` is valid in it. Records with named fields are sure to be YAML. */
function hasRecords(head: string): boolean {
  const fields = Array.from(
    head.matchAll(/^(?:[ \t]+|[ \t]*- +)(\w+):(?: |$)/gm),
    ([, key]) => key,
  );
  return /^(#.*\n)*%YAML/.test(head) || new Set(fields).size < fields.length * 0.7;
}
const MAYBE_YAML = /^(#.*\n)*---|(^|\n)\S.*:\n *- ["']|: \[.*,.*\](\n|$)/;

/** Reads what structure a text has. Anki's and the game's own exports are tables, whatever their cells hold. */
async function readStructure(
  text: string,
  marked: boolean,
  { budget, fileName }: Opening,
): Promise<Sheet> {
  const { anki, declared, verbatim } = prepareText({ text, marked });
  const plain = { name: '', content: { text, marked } };
  if (anki || declared || verbatim) return plain;
  const head = text.trimStart().slice(0, 5000);
  const surely = /\.ya?ml$/i.test(fileName) || hasRecords(head);
  const [yaml, markdown] = [surely || MAYBE_YAML.test(head), MARKDOWN.test(text.slice(0, 30_000))];
  // A table under a comment costs the parser no more than plain text does.
  const nested =
    yaml || (markdown && (text.slice(0, 30_000).match(/^ *[-*+>|#]/gm)?.length ?? 0) > 20);
  if (nested && (text.length > MAX_MARKUP || /^ {200}[-*+\w]/m.test(text)))
    throw new ImportError('long-markup');
  const records = yaml && (await import('./yaml.ts')).readYaml(text, surely, budget);
  if (records) return records;
  if (markdown) return { name: '', content: (await import('./markdown.ts')).readMarkdown(text) };
  const items = readIndented(text);
  return items ? { name: '', content: textOf(items) } : plain;
}

async function readText(whole: string, marked: boolean, opening: Opening): Promise<Contents> {
  const { budget, prefix } = opening;
  const text = whole
    .replaceAll('\ufeff', '')
    .replace(/\r{1,2}\n|[\r\v\f\x85\u2028\u2029]/g, '\n')
    .normalize('NFC')
    // Text copied from a chat comes in a code fence, and exports may begin with a // comment.
    .replace(/^```\w*[ \t]*$/gm, '')
    .replace(/^\/\/.*(?=\n\s*[{[])/, '');
  if (isBlank(text)) throw new ImportError('empty');
  const head = text.trimStart().slice(0, 2000);
  const assigned = ASSIGNMENT.exec(head)?.[0].length;
  if (assigned !== undefined || LITERAL.test(head)) {
    const end = Math.max(text.lastIndexOf(']'), text.lastIndexOf('}')) + 1;
    // The lines before the list stay, so that a fault is reported at its own line.
    const start = text.length - text.trimStart().length + (assigned ?? 0);
    const literal =
      assigned === undefined
        ? text
        : text.slice(0, start).replace(/./g, '') + text.slice(start, end);
    return (await import('./json.ts')).readJson(literal, budget);
  }
  if (/^<(\?xml|!doctype|!--|kvtml|html|svg|table)/i.test(head)) {
    const game = (await import('./game.ts')).themeFileIn(text);
    if (game)
      return (await import('./media.ts')).withMedia(
        await readText(game[0], false, opening),
        game[1],
        prefix,
      );
    if (/<svg[\s>]/.test(head)) throw new ImportError('picture');
    if (!text.includes('<kvtml')) throw new ImportError('markup');
    return { sheets: [(await import('./kvtml.ts')).readKvtml(text, budget)] };
  }
  return { sheets: [await readStructure(text, marked, opening)] };
}

async function readZip(bytes: Uint8Array, opening: Opening): Promise<Contents> {
  const { budget, prefix } = opening;
  const { readArchive, themeInArchive } = await import('./zip.ts');
  const [theme, find] = themeInArchive(bytes, budget) ?? [];
  if (!theme || !find) return { sheets: await readArchive(bytes, budget) };
  const contents = await readText(new TextDecoder().decode(theme), false, opening);
  return (await import('./media.ts')).withMedia(contents, find, prefix);
}

async function readBytes(bytes: Uint8Array, opening: Opening): Promise<Contents> {
  const start = Array.from(bytes.subarray(0, 12), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
  if (/^504b(0304|0506)/.test(start)) return readZip(bytes, opening);
  if (start.startsWith('255044462d'))
    return { sheets: [await (await import('./pdf.ts')).readPdf(bytes, opening.budget)] };
  if (start.startsWith('d0cf11e0')) throw new ImportError(oldOffice(bytes));
  const known = SIGNATURES.find(([signature]) => signature.test(start));
  if (known) throw new ImportError(known[1]);
  const { text, encoding } = (await import('./decode.ts')).decodeText(bytes, opening.encoding);
  return { ...(await readText(text, start.startsWith('efbbbf'), opening)), encoding };
}

interface ReadOptions {
  fileName?: string;
  encoding?: string;
  /** For files that are imported together. */
  budget?: Budget;
  /** Keeps the names of its media apart from those of such files. */
  prefix?: string;
}

type Opening = ReadOptions & { fileName: string; budget: Budget };

/** Reads a file's bytes or pasted text. Throws `ImportError` if it is no word list. */
export async function readSource(
  input: Uint8Array | string,
  { fileName = '', encoding, budget = new Budget(), prefix }: ReadOptions = {},
): Promise<ImportSource> {
  if (input.length > MAX_BYTES) throw new ImportError('too-large');
  const opening = { fileName, encoding, budget, prefix };
  const contents = await (typeof input === 'string'
    ? readText(input, false, opening)
    : readBytes(input, opening));
  return { ...contents, name: contents.name || fileName.replace(/\.\w{1,5}$/, '') };
}
