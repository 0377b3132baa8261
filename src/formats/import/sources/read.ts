import { Budget, MAX_BYTES, MAX_MARKUP } from '../limits.ts';
import { textOf } from '../outline.ts';
import { ImportError, isBlank, type ImportSource, type Obstacle, type Sheet } from '../source.ts';
import { prepareText } from '../text.ts';
import { readIndented } from './indented.ts';

/** A file is known by how it begins, never by its ending. The first bytes, in hexadecimal. */
const SIGNATURES: [RegExp, Obstacle][] = [
  [/^255044462d/, 'pdf'],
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

/** YAML has no sign of its own, and `dog: barks` is valid in it. So it takes a marked start, or records with named fields. */
function mayBeYaml(head: string): boolean {
  const fields = Array.from(head.matchAll(/^(?: +|- +| +- +)(\w+):(?: |$)/gm), ([, key]) => key);
  return (
    /^(#.*\n)*(---|%YAML)/.test(head) ||
    new Set(fields).size < fields.length * 0.7 ||
    /^\S.*:\n *- ["']|: \[.*,.*\]$/m.test(head)
  );
}

/** Reads what structure a text has. Anki's and the game's own exports are tables, whatever their cells hold. */
async function readStructure(text: string, marked: boolean, budget: Budget): Promise<Sheet> {
  const { anki, declared, verbatim } = prepareText({ text, marked });
  const plain = { name: '', content: { text, marked } };
  if (anki || declared || verbatim) return plain;
  const [yaml, markdown] = [
    mayBeYaml(text.trimStart().slice(0, 5000)),
    MARKDOWN.test(text.slice(0, 30_000)),
  ];
  // A table under a comment costs the parser no more than plain text does.
  const nested =
    yaml || (markdown && (text.slice(0, 30_000).match(/^ *[-*+>|#]/gm)?.length ?? 0) > 20);
  if (nested && (text.length > MAX_MARKUP || /^ {200}[-*+\w]/m.test(text)))
    throw new ImportError('long-markup');
  const records = yaml && (await import('./yaml.ts')).readYaml(text, budget);
  if (records) return records;
  if (markdown) return { name: '', content: (await import('./markdown.ts')).readMarkdown(text) };
  const items = readIndented(text);
  return items ? { name: '', content: textOf(items) } : plain;
}

async function readText(
  whole: string,
  marked: boolean,
  budget: Budget,
  prefix?: string,
): Promise<Contents> {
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
    const literal = assigned === undefined ? text : text.slice(0, end).trimStart().slice(assigned);
    return (await import('./json.ts')).readJson(literal, budget);
  }
  if (/^<(\?xml|!doctype|!--|kvtml|html|svg|table)/i.test(head)) {
    const game = (await import('./game.ts')).themeFileIn(text);
    if (game)
      return (await import('./media.ts')).withMedia(
        await readText(game[0], false, budget),
        game[1],
        prefix,
      );
    if (/<svg[\s>]/.test(head)) throw new ImportError('picture');
    if (!text.includes('<kvtml')) throw new ImportError('markup');
    return { sheets: [(await import('./kvtml.ts')).readKvtml(text, budget)] };
  }
  return { sheets: [await readStructure(text, marked, budget)] };
}

async function readZip(bytes: Uint8Array, budget: Budget, prefix?: string): Promise<Contents> {
  const { readArchive, themeInArchive } = await import('./zip.ts');
  const [theme, find] = themeInArchive(bytes, budget) ?? [];
  if (!theme || !find) return { sheets: await readArchive(bytes, budget) };
  const contents = await readText(new TextDecoder().decode(theme), false, budget);
  return (await import('./media.ts')).withMedia(contents, find, prefix);
}

async function readBytes(
  bytes: Uint8Array,
  budget: Budget,
  wanted?: string,
  prefix?: string,
): Promise<Contents> {
  const start = Array.from(bytes.subarray(0, 12), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
  if (/^504b(0304|0506)/.test(start)) return readZip(bytes, budget, prefix);
  if (start.startsWith('d0cf11e0')) throw new ImportError(oldOffice(bytes));
  const known = SIGNATURES.find(([signature]) => signature.test(start));
  if (known) throw new ImportError(known[1]);
  const { text, encoding } = (await import('./decode.ts')).decodeText(bytes, wanted);
  return { ...(await readText(text, start.startsWith('efbbbf'), budget, prefix)), encoding };
}

interface ReadOptions {
  fileName?: string;
  encoding?: string;
  /** For files that are imported together. */
  budget?: Budget;
  /** Keeps the names of its media apart from those of such files. */
  prefix?: string;
}

/** Reads a file's bytes or pasted text. Throws `ImportError` if it is no word list. */
export async function readSource(
  input: Uint8Array | string,
  { fileName = '', encoding, budget = new Budget(), prefix }: ReadOptions = {},
): Promise<ImportSource> {
  if (input.length > MAX_BYTES) throw new ImportError('too-large');
  const contents = await (typeof input === 'string'
    ? readText(input, false, budget)
    : readBytes(input, budget, encoding, prefix));
  return { ...contents, name: contents.name || fileName.replace(/\.\w{1,5}$/, '') };
}
