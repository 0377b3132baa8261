import { strToU8, zipSync } from 'fflate';

const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function cellXml(value, place, strings) {
  if (value === null) return '';
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
  if (typeof value === 'boolean') return `<c r="${place}" t="b"><v>${Number(value)}</v></c>`;
  return `<c r="${place}" t="s"><v>${strings.push(value) - 1}</v></c>`;
}

function sheetXml(rows, strings) {
  const xml = rows.map((cells, row) => {
    const filled = cells.map((cell, column) =>
      cellXml(cell, `${'ABCDEFGH'[column]}${row + 1}`, strings),
    );
    return cells.length === 0 ? '' : `<row r="${row + 1}">${filled.join('')}</row>`;
  });
  return `<worksheet><sheetData>${xml.join('')}</sheetData></worksheet>`;
}

export const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

/** A workbook from sheet names and their rows, or their XML. */
export function workbook(sheets, otherParts = {}) {
  const all = Object.entries(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const list = all.map(([name], at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`);
  const links = all.map(
    (_, at) => `<Relationship Id="s${at}" Type="${type}/worksheet" Target="worksheets/${at}.xml"/>`,
  );
  links.push(`<Relationship Id="t" Type="${type}/sharedStrings" Target="sharedStrings.xml"/>`);
  // As in Excel's own files, the sheets refer to a table of their texts.
  const strings = [];
  return zip({
    ...otherParts,
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${list.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    ...Object.fromEntries(
      all.map(([, rows], at) => [
        `xl/worksheets/${at}.xml`,
        Array.isArray(rows) ? sheetXml(rows, strings) : rows,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${escape(text)}</t></si>`).join('')}</sst>`,
  });
}

/** Distinct made-up words with hints. */
export function manyWords(count) {
  const spell = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  return Array.from({ length: count }, (_, at) => [
    `Bär${spell(at + 20_000)}`,
    `Ein Tipp mit Größe und der Nummer ${at}`,
  ]);
}
