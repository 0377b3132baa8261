import type { Budget } from '../limits.ts';
import { textOf, type Block } from '../outline.ts';
import { ImportError, type Sheet } from '../source.ts';
import type { TakePart } from './zip.ts';
import { itemOf } from './indented.ts';
import { readXml } from './xml.ts';

/** What a style, or a paragraph by itself, says of a paragraph. */
interface Look {
  level?: number;
  /** Its level in a list. */
  listLevel?: number;
  /** In twentieths of a point. */
  indent?: number;
  quoted?: boolean;
}

/** Half an inch, which is one step of Word's indent button. */
const INDENT_STEP = 720;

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

/** Ids are translated, but names are always English. A file without styles has the English ids. */
function lookOf(name: string): Look {
  const [, kind = '', digit] =
    /^(heading|title|subtitle|list ?(?:bullet|number)|(?:intense ?)?quote) ?(\d)?$/.exec(
      name.toLowerCase(),
    ) ?? [];
  if (kind.startsWith('list')) return { listLevel: Number(digit ?? 1) - 1 };
  if (kind.endsWith('quote')) return { quoted: true };
  return kind ? { level: kind === 'title' ? -1 : Number(digit ?? 0) } : {};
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

  const blocks: Block[] = [];
  let line = 0;
  let [text, bold, runIsBold] = ['', true, false];
  let look: Look = {};
  /** Of the outermost table's row: each cell's lines. */
  let cells: string[][] = [];
  let tables = 0;

  function endParagraph(): void {
    const lines = text.normalize('NFC').split('\n');
    budget.takeCells(lines.length);
    const { level, listLevel, indent = 0, quoted } = look;
    for (const [at, each] of lines.entries()) {
      if (tables > 0) {
        if (each.trim()) cells.at(-1)?.push(each);
        continue;
      }
      line += 1;
      if (!each.trim()) continue;
      const item = itemOf(each, line);
      const listed = listLevel !== undefined;
      // A list's own indent says nothing beside its level.
      const steps = listed
        ? listLevel + Math.min(at, 1)
        : Math.round(indent / INDENT_STEP) + Number(quoted ?? 0);
      if (level === undefined)
        blocks.push({
          ...item,
          depth: item.depth + steps,
          listed: listed || undefined,
          bold,
          quoted,
        });
      else blocks.push({ kind: 'heading', line, level, text: item.text });
    }
    [text, bold, look] = ['', true, {}];
  }

  readXml(xml, {
    open(name, attribute, path) {
      // A text box is there twice, the second time for older programs.
      if (path.includes('Fallback')) return;
      const value = attribute('val') ?? '';
      if (name === 'tbl') tables += 1;
      if (name === 'tc' && tables === 1) cells.push([]);
      if (name === 'pStyle') look = { ...(styles.get(value) ?? lookOf(value)) };
      if (name === 'numPr') look.listLevel ??= 0;
      if (name === 'ilvl') look.listLevel = Math.max(Number(value) || 0, look.listLevel ?? 0);
      if (name === 'ind') look.indent = Number(attribute('left') ?? attribute('start')) || 0;
      if (name === 'r') runIsBold = false;
      if (name === 'b' || (name === 'rStyle' && value === 'Strong'))
        runIsBold = !/^(0|false)$/.test(value);
      if (path.at(-2) === 'r')
        text += { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }[name] ?? '';
    },
    text(content, path) {
      if (path.at(-1) !== 't' || path.includes('Fallback')) return;
      budget.takeText(content);
      text += content;
      bold &&= runIsBold || !/[\p{L}\d]/u.test(content);
    },
    close(name, path) {
      if (path.includes('Fallback')) return;
      if (name === 'p') endParagraph();
      if (name === 'tr' && tables === 1) {
        blocks.push({
          kind: 'row',
          line: (line += 1),
          cells: cells.map((lines) => lines.join('\n')),
        });
        cells = [];
      }
      if (name === 'tbl' && (tables -= 1) === 0) line += 1;
    },
  });
  return [{ name: '', content: textOf(blocks) }];
}
