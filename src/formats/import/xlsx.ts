import { Unzip, UnzipInflate, unzipSync, Zip, ZipPassThrough } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { inSips, joinBytes } from '../bytes.ts';
import {
  ImportError,
  isBlank,
  MAX_ROWS,
  MAX_UNPACKED,
  type Obstacle,
  type Row,
  type Table,
} from './source.ts';

/** The reader fills the whole rectangle up to the last cell, however few cells it holds. */
const MAX_CELLS = 5_000_000;

const OTHER_ARCHIVES: [RegExp, Obstacle][] = [
  [/^word\//, 'word'],
  [/^collection\.anki/, 'apkg'],
  [/^xl\/workbook\.bin$/, 'xls'],
  [/^(content\.xml$|ppt\/|Index\/)/, 'office'],
];

const isPart = (name: string): boolean => /\.(xml|rels)$/.test(name);

/** Goes by the archive's table of contents, without unpacking anything. */
function inspect(bytes: Uint8Array): void {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      if (isPart(name)) size += originalSize;
      return false;
    },
  });
  if (!names.includes('xl/workbook.xml')) {
    const known = OTHER_ARCHIVES.find(([sign]) => names.some((name) => sign.test(name)));
    throw new ImportError(known?.[1] ?? 'zip');
  }
  if (size > MAX_UNPACKED) throw new ImportError('unpacks-too-large');
}

/** Follows a sheet chunk by chunk, to refuse an oversized one in a fraction of the time that parsing takes. */
function extentChecker(): (chunk: Uint8Array) => void {
  const decoder = new TextDecoder('latin1');
  let [rows, lastRow, lastColumn] = [0, 0, 0];
  let unfinished = '';
  return (chunk) => {
    const xml = unfinished + decoder.decode(chunk);
    unfinished = xml.slice(xml.lastIndexOf('>') + 1).slice(-500);
    for (const [, letters = '', digits] of xml.matchAll(/[<:]c r="([A-Z]{1,3})(\d+)"[^<>/]*>/g)) {
      if (Number(digits) !== lastRow) rows += 1;
      lastRow = Number(digits);
      let column = 0;
      for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
      lastColumn = Math.max(lastColumn, column);
    }
    if (rows > MAX_ROWS) throw new ImportError('too-many-words');
    if (lastRow * lastColumn > MAX_CELLS) throw new ImportError('unpacks-too-large');
  };
}

/**
 * The workbook without compression, so that the reader has nothing left to inflate. It is measured
 * on the way, since the table of contents may understate the sizes.
 */
function unpack(bytes: Uint8Array): ArrayBuffer {
  const chunks: Uint8Array[] = [];
  const stored = new Zip((_, chunk) => chunks.push(chunk));
  let size = 0;
  const archive = new Unzip((file) => {
    if (!isPart(file.name)) return;
    const copy = new ZipPassThrough(file.name);
    const check = file.name.includes('worksheets/') ? extentChecker() : undefined;
    stored.add(copy);
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      size += chunk.length;
      if (size > MAX_UNPACKED) throw new ImportError('unpacks-too-large');
      check?.(chunk);
      copy.push(chunk, last);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  inSips(bytes, (sip, last) => archive.push(sip, last));
  stored.end();
  return joinBytes(chunks).buffer;
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.replace(/T00:00:00.*|\.000Z/, '') ?? '';
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return typeof cell === 'string' ? cell.normalize('NFC') : '';
}

/** Empties `data` as it goes, so that a long sheet is not in memory twice. */
function rowsOf(data: unknown[][]): Row[] {
  const rows: Row[] = [];
  for (let cells = data.pop(); cells; cells = data.pop()) {
    const row = { line: data.length + 1, cells: cells.map(cellText) };
    if (!row.cells.every(isBlank)) rows.push(row);
  }
  return rows.reverse();
}

export async function readWorkbook(bytes: Uint8Array): Promise<Table[]> {
  try {
    inspect(bytes);
    const sheets = await readExcelFile(unpack(bytes), { parseNumber: (digits) => digits });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: rowsOf(data),
    }));
  } catch (error) {
    throw error instanceof ImportError ? error : new ImportError('broken-xlsx');
  }
}
