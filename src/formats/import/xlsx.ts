import { Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { inSips, joinBytes } from '../bytes.ts';
import {
  isBlank,
  MAX_ROWS,
  MAX_UNPACKED,
  Unreadable,
  type Obstacle,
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
    throw new Unreadable(known?.[1] ?? 'zip');
  }
  if (size > MAX_UNPACKED) throw new Unreadable('unpacks-too-large');
}

/** Counts as it goes, since the table of contents may understate the sizes. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts: Record<string, Uint8Array> = {};
  let size = 0;
  const archive = new Unzip((file) => {
    if (!isPart(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      size += chunk.length;
      if (size > MAX_UNPACKED) throw new Unreadable('unpacks-too-large');
      chunks.push(chunk);
      if (last) parts[file.name] = joinBytes(chunks.splice(0));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  inSips(bytes, (sip, last) => archive.push(sip, last));
  return parts;
}

/** Refuses an oversized sheet in a fraction of the time that parsing it would take. */
function checkExtent(sheet: string): void {
  let [rows, lastRow, lastColumn] = [0, 0, 0];
  for (const [, letters = '', digits] of sheet.matchAll(/[<:]c r="([A-Z]{1,3})(\d+)"[^<>/]*>/g)) {
    if (Number(digits) !== lastRow) rows += 1;
    if (rows > MAX_ROWS) throw new Unreadable('too-many-words');
    lastRow = Number(digits);
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    lastColumn = Math.max(lastColumn, column);
  }
  if (lastRow * lastColumn > MAX_CELLS) throw new Unreadable('unpacks-too-large');
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.replace(/T00:00:00.*|\.000Z/, '') ?? '';
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return typeof cell === 'string' ? cell.normalize('NFC') : '';
}

/** Checked and stored without compression, so that the reader has nothing left to inflate. */
function repack(bytes: Uint8Array): ArrayBuffer {
  inspect(bytes);
  const parts = unpack(bytes);
  for (const [name, part] of Object.entries(parts)) {
    if (name.includes('worksheets/')) checkExtent(new TextDecoder('latin1').decode(part));
  }
  return zipSync(parts, { level: 0 }).buffer;
}

export async function readWorkbook(bytes: Uint8Array): Promise<Table[]> {
  try {
    const sheets = await readExcelFile(repack(bytes), { parseNumber: (digits) => digits });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) }))
        .filter(({ cells }) => !cells.every(isBlank)),
    }));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('broken-xlsx');
  }
}
