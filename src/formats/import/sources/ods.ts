import type { Budget } from '../limits.ts';
import { ImportError, type Row, type Sheet } from '../source.ts';
import { readOdt } from './odt.ts';
import type { TakePart } from './zip.ts';
import { readXml } from './xml.ts';

const CELLS = new Set(['table-cell', 'covered-table-cell']);
const SPACES: Record<string, string> = { s: ' ', tab: ' ', 'line-break': '\n', p: '\n' };

/** An OpenDocument spreadsheet. Each cell carries its text as it is shown. */
export function readOds(part: TakePart, budget: Budget): Sheet[] {
  const xml = part('content.xml');
  if (/<office:text[\s>]/.test(xml)) return [readOdt(xml, budget)];
  const sheets: Sheet[] = [];
  const hiddenStyles = new Set<string | undefined>();
  let style: string | undefined;
  let rows: Row[] = [];
  let cells: string[] = [];
  let text = '';
  let verdict = false;
  let [line, column, rowRepeats, cellRepeats] = [1, 0, 1, 1];
  const repeats = (count: string | undefined) => Math.max(1, Number(count) || 1);

  function closeCell(): void {
    const shown = verdict ? '' : text.trim().normalize('NFC');
    column += cellRepeats;
    // A row ends in thousands of repeated empty cells, which are never made.
    if (shown === '') return;
    budget.takeCells(column - cells.length);
    while (cells.length < column) cells.push(cells.length < column - cellRepeats ? '' : shown);
  }

  readXml(xml, {
    open(name, attribute, path) {
      if (path.at(-2) === 'body' && name !== 'spreadsheet') throw new ImportError('office');
      if (name === 'style') style = attribute('name');
      if (name === 'table-properties' && attribute('display') === 'false') hiddenStyles.add(style);
      if (name === 'table') {
        [rows, line] = [[], 1];
        const hidden = hiddenStyles.has(attribute('style-name') ?? '');
        sheets.push({ name: attribute('name') ?? '', hidden, content: { rows } });
      }
      if (name === 'table-row')
        [cells, column, rowRepeats] = [[], 0, repeats(attribute('number-rows-repeated'))];
      if (CELLS.has(name)) {
        [text, cellRepeats] = ['', repeats(attribute('number-columns-repeated'))];
        // A formula's yes or no is nobody's word.
        verdict = Boolean(attribute('formula')) && attribute('value-type') === 'boolean';
      }
      if (Object.hasOwn(SPACES, name)) text += SPACES[name];
    },
    text(content, path) {
      if (path.includes('p') && !path.includes('annotation')) text += content;
    },
    close(name) {
      if (CELLS.has(name)) closeCell();
      if (name === 'table' && rows.length === 0) sheets.pop();
      if (name !== 'table-row') return;
      for (let count = 0; count < rowRepeats && cells.length > 0; count += 1)
        budget.add(rows, { line: line + count, cells });
      line += rowRepeats;
    },
  });
  return sheets;
}
