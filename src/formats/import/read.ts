import { cellsOf, NO_CONTENT } from '../../rules/words/entry.ts';
import { BACKUP_FORMAT, readThemeFile, THEME_FORMAT, ThemeFileError } from '../theme-file.ts';
import { decodeText, tidyText } from './decode.ts';
import {
  ImportError,
  MAX_BYTES,
  MAX_WORDS,
  type ImportSource,
  type Obstacle,
  type Table,
} from './source.ts';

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

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ImportError('broken-json');
  }
}

function readThemeJson(text: string): Table {
  const json = parseJson(text);
  const head: { format?: unknown; words?: unknown } = Object(json);
  if (head.format === BACKUP_FORMAT) throw new ImportError('backup');
  if (typeof head.format === 'number' && head.format > THEME_FORMAT) throw new ImportError('newer');
  if (Array.isArray(head.words) && head.words.length > MAX_WORDS)
    throw new ImportError('too-many-words');
  try {
    const { words, ...theme } = readThemeFile(json, '');
    const rows = words.map((entry, index) => ({
      id: entry.id,
      line: index + 1,
      cells: cellsOf(entry),
    }));
    return { name: '', rows, labels: Object.keys(NO_CONTENT), verbatim: true, theme };
  } catch (error) {
    throw error instanceof ThemeFileError ? new ImportError('broken-theme', error.field) : error;
  }
}

async function readText(
  whole: string,
  legacyEncoding: boolean,
  marked: boolean,
): Promise<ImportSource> {
  // Text copied from a chat comes in a code fence, and exports may begin with a // comment.
  const text = whole.replace(/^```\w*[ \t]*$/gm, '').replace(/^\/\/.*(?=\n\s*\{)/, '');
  const head = text.trimStart().slice(0, 2000);
  if (head === '') throw new ImportError('empty');
  if (/^(\{\s*["}]|\[\s*["{])/.test(head)) return { tables: [readThemeJson(text)] };
  if (/^<(\?xml|!doctype|!--|kvtml|html|svg|table)/i.test(head)) {
    if (/<svg[\s>]/.test(head)) throw new ImportError('picture');
    if (!text.includes('<kvtml')) throw new ImportError('markup');
    return { tables: [(await import('./kvtml.ts')).readKvtml(text)] };
  }
  return { text, legacyEncoding, marked };
}

/** Reads a file's bytes or pasted text. Throws `ImportError` if it is no word list. */
export async function readSource(input: Uint8Array | string): Promise<ImportSource> {
  if (input.length > MAX_BYTES) throw new ImportError('too-large');
  if (typeof input === 'string') return readText(tidyText(input), false, false);

  const start = Array.from(input.subarray(0, 12), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
  if (/^504b(0304|0506)/.test(start))
    return { tables: await (await import('./xlsx.ts')).readWorkbook(input) };
  if (start.startsWith('d0cf11e0')) throw new ImportError(oldOffice(input));
  const known = SIGNATURES.find(([signature]) => signature.test(start));
  if (known) throw new ImportError(known[1]);
  const { text, legacyEncoding } = decodeText(input);
  return readText(text, legacyEncoding, start.startsWith('efbbbf'));
}
