import { format } from 'numfmt';
import { MAX_CELLS, type Budget } from '../limits.ts';
import { ImportError, type Row, type Sheet } from '../source.ts';
import type { TakePart } from './zip.ts';
import { readXml } from './xml.ts';

/** The number formats that a workbook names by id alone. Dates, which follow the reader's system, are ISO. */
const BUILT_IN_FORMATS: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  45: 'mm:ss',
  46: '[h]:mm:ss',
};

const LONGEST_FORMAT = 255;
const LAST_COLUMN = 16_384;

/** Whether text at this place is a cell's. A phonetic guide above it is not. */
const isCellText = (path: readonly string[]): boolean =>
  path.at(-1) === 't' && path.at(-2) !== 'rPh';

/** Excel writes a control character as `_x000D_`. */
const unescaped = (text: string): string =>
  text
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .normalize('NFC');

function sharedStrings(xml: string): string[] {
  const strings: string[] = [];
  let text = '';
  readXml(xml, {
    text(content, path) {
      if (isCellText(path)) text += content;
    },
    close(name) {
      if (name !== 'si') return;
      if (strings.push(unescaped(text)) > MAX_CELLS) throw new ImportError('too-many-cells');
      text = '';
    },
  });
  return strings;
}

/** The number format of each cell style. */
function numberFormats(xml: string): (string | undefined)[] {
  const codes = new Map(Object.entries(BUILT_IN_FORMATS));
  const styles: (string | undefined)[] = [];
  readXml(xml, {
    open(name, attribute, path) {
      const id = () => attribute('numFmtId') ?? '';
      if (path.at(-2) === 'numFmts')
        codes.set(id(), attribute('formatCode')?.slice(0, LONGEST_FORMAT) ?? '');
      if (name === 'xf' && path.at(-2) === 'cellXfs') styles.push(codes.get(id()));
    },
  });
  return styles;
}

function columnOf(address: string): number {
  let column = 0;
  for (const letter of /^[A-Z]{0,3}/.exec(address)?.[0] ?? '')
    column = column * 26 + letter.charCodeAt(0) - 64;
  return column - 1;
}

type ShowCell = (value: string, type: string | undefined, style: string | undefined) => string;

/** A row or a cell without an address follows the one before it. */
function rowsOf(xml: string, show: ShowCell, budget: Budget): Row[] {
  const rows: Row[] = [];
  let row: Row = { line: 0, cells: [] };
  let column = -1;
  let value = '';
  let type: string | undefined;
  let style: string | undefined;
  readXml(xml, {
    open(name, attribute) {
      if (name === 'row') {
        row = { line: Number(attribute('r')) || row.line + 1, cells: [] };
        column = -1;
      } else if (name === 'f' && type === 'b') type = 'e';
      else if (name === 'c') {
        column = Math.max(column + 1, columnOf(attribute('r') ?? ''));
        [value, type, style] = ['', attribute('t'), attribute('s')];
      }
    },
    text(content, path) {
      if (path.at(-1) === 'v' || isCellText(path)) value += content;
    },
    close(name) {
      if (name === 'row') budget.add(rows, row);
      // An error, or a formula's yes or no, is nobody's word.
      if (name !== 'c' || value === '' || type === 'e') return;
      if (column > LAST_COLUMN) throw new ImportError('too-many-cells');
      while (row.cells.length < column) row.cells.push('');
      row.cells.push(show(value, type, style));
    },
  });
  return rows;
}

export function readXlsx(part: TakePart, budget: Budget): Sheet[] {
  const files = new Map<string | undefined, string>();
  const byType = new Map<string, string>();
  readXml(part('xl/_rels/workbook.xml.rels'), {
    open(_, attribute) {
      const type = attribute('Type')?.replace(/.*\//, '') ?? '';
      const target = attribute('Target') ?? '';
      const file = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
      // A chart has a tab too, but no cells.
      if (type === 'worksheet') files.set(attribute('Id'), file);
      else byType.set(type, file);
    },
  });
  const strings = sharedStrings(part(byType.get('sharedStrings') ?? 'xl/sharedStrings.xml'));
  const formats = numberFormats(part(byType.get('styles') ?? 'xl/styles.xml'));

  const show: ShowCell = (value, type = 'n', style = '0') => {
    if (type === 's') return strings[Number(value)] ?? '';
    if (type === 'b') return value === '0' ? 'FALSE' : 'TRUE';
    if (type !== 'n') return unescaped(value);
    return format(formats[Number(style)] || 'General', Number(value), {
      throws: false,
      nbsp: false,
    });
  };

  const sheets: Sheet[] = [];
  readXml(part('xl/workbook.xml'), {
    open(name, attribute) {
      const file = name === 'sheet' && files.get(attribute('id'));
      if (!file) return;
      const hidden = (attribute('state') ?? 'visible') !== 'visible';
      const rows = rowsOf(part(file), show, budget);
      if (rows.length > 0)
        sheets.push({ name: attribute('name') ?? '', hidden, content: { rows } });
    },
  });
  return sheets;
}
