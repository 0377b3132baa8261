import type { Budget } from '../limits.ts';
import type { Sheet } from '../source.ts';
import type { TakePart } from './archive.ts';
import { readXml } from './xml.ts';

/** The ids of some styles. Ids are translated, but the names are always English. */
function stylesNamed(xml: string, wanted: RegExp): Set<string | undefined> {
  const ids = new Set<string | undefined>();
  let style: string | undefined;
  readXml(xml, {
    open(name, attribute) {
      if (name === 'style') style = attribute('styleId');
      if (name === 'name' && wanted.test(attribute('val') ?? '')) ids.add(style);
    },
  });
  return ids;
}

/** A Word document as the text that it would be in Markdown, but with tabs between a table's cells. */
export function readDocx(part: TakePart, budget: Budget): Sheet[] {
  const styles = part('word/styles.xml');
  const headings = stylesNamed(styles, /^(heading \d|title|subtitle)$/i)
    .add('Title')
    .add('Heading1')
    .add('Heading2');
  const listStyles = stylesNamed(styles, /^list (bullet|number)/i);
  const pieces: string[] = [];
  let mark = '';
  let cellDepth = 0;

  function write(text: string): void {
    budget.takeCells(1);
    pieces.push(text);
  }

  readXml(part('word/document.xml'), {
    open(name, attribute, path) {
      if (name === 'tc') cellDepth += 1;
      if (name === 'pStyle' && headings.has(attribute('val') ?? '')) mark = '# ';
      if (name === 'numPr' || (name === 'pStyle' && listStyles.has(attribute('val') ?? '')))
        mark ||= '- ';
      if (path.at(-2) !== 'r') return;
      if (name === 'tab') write(cellDepth > 0 ? ' ' : '\t');
      if (name === 'br' || name === 'cr') write(cellDepth > 0 ? ' ' : '\n');
      if (name === 'noBreakHyphen') write('-');
    },
    text(text, path) {
      // A text box is there twice, the second time for older programs.
      if (path.at(-1) !== 't' || path.includes('Fallback')) return;
      write((cellDepth > 0 ? '' : mark) + text);
      mark = '';
    },
    close(name) {
      if (name === 'p') mark = '';
      if (name === 'tc') cellDepth -= 1;
      if (name === 'p' || name === 'tr' || name === 'tbl') write(cellDepth > 0 ? ' ' : '\n');
      if (name === 'tc') write(cellDepth > 0 ? ' ' : '\t');
    },
  });
  const text = pieces.join('').replaceAll(' \t', '\t').replaceAll('\t\n', '\n').normalize('NFC');
  return [{ name: '', content: { text } }];
}
