import type { Budget } from '../limits.ts';
import { ImportError, type Sheet } from '../source.ts';
import { type Look, lookOf, Paragraphs } from './paragraphs.ts';
import type { TakePart } from './zip.ts';
import { readXml } from './xml.ts';

/** The file that a part's relationship of some type leads to. */
function related(part: TakePart, from: string, type: string): string | undefined {
  const folder = from.slice(0, from.lastIndexOf('/') + 1);
  let target: string | undefined;
  readXml(part(`${folder}_rels/${from.slice(folder.length)}.rels`), {
    open(_, attribute) {
      if (attribute('Type')?.endsWith(`/${type}`)) target = attribute('Target');
    },
  });
  return target?.startsWith('/') ? target.slice(1) : target && folder + target;
}

function stylesIn(xml: string): Map<string, Look> {
  const styles = new Map<string, Look>();
  let id = '';
  readXml(xml, {
    open(name, attribute) {
      if (name === 'style') id = attribute('styleId') ?? '';
      if (name === 'name') styles.set(id, lookOf(attribute('val') ?? ''));
    },
  });
  return styles;
}

export function readDocx(part: TakePart, budget: Budget): Sheet[] {
  const main = related(part, '', 'officeDocument') ?? 'word/document.xml';
  const styles = stylesIn(part(related(part, main, 'styles') ?? 'word/styles.xml'));
  const xml = part(main);
  if (!xml) throw new ImportError('broken-archive');

  const paper = new Paragraphs(budget);
  let runIsBold = false;
  let look: Look = {};

  readXml(xml, {
    open(name, attribute, path) {
      // A text box is there twice, the second time for older programs.
      if (path.includes('Fallback')) return;
      const value = attribute('val') ?? '';
      if (name === 'tbl') paper.openTable();
      if (name === 'tc') paper.openCell();
      if (name === 'pStyle') look = { ...(styles.get(value) ?? lookOf(value)) };
      if (name === 'numPr') look.listLevel ??= 0;
      if (name === 'ilvl') look.listLevel = Math.max(Number(value) || 0, look.listLevel ?? 0);
      if (name === 'ind') look.indent = Number(attribute('left') ?? attribute('start')) || 0;
      if (name === 'r') runIsBold = false;
      if (name === 'b' || (name === 'rStyle' && value === 'Strong'))
        runIsBold = !/^(0|false)$/.test(value);
      if (path.at(-2) === 'r')
        paper.write({ tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }[name] ?? '', true);
    },
    text(content, path) {
      if (path.at(-1) === 't' && !path.includes('Fallback')) paper.write(content, runIsBold);
    },
    close(name, path) {
      if (path.includes('Fallback')) return;
      if (name === 'p') {
        paper.endParagraph(look);
        look = {};
      }
      if (name === 'tr') paper.endRow();
      if (name === 'tbl') paper.endTable();
    },
  });
  return [paper.sheet()];
}
