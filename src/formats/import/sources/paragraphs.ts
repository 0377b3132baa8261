import { Budget } from '../limits.ts';
import { type Block, textOf } from '../outline.ts';
import type { Sheet } from '../source.ts';
import { itemOf } from './indented.ts';

/** What a style, or a paragraph by itself, says of a paragraph. */
export interface Look {
  level?: number;
  /** Its level in a list. */
  listLevel?: number;
  /** In twentieths of a point. */
  indent?: number;
  quoted?: boolean;
}

/** Half an inch, which is one step of Word's indent button. */
const INDENT_STEP = 720;

/** Ids are translated, but names are always English. A file without styles has the English ids. */
export function lookOf(name: string): Look {
  const [, kind = '', digit] =
    /^(heading|title|subtitle|list ?(?:bullet|number)|(?:intense ?)?quote) ?(\d)?$/.exec(
      name.toLowerCase(),
    ) ?? [];
  if (kind.startsWith('list')) return { listLevel: Number(digit ?? 1) - 1 };
  if (kind.endsWith('quote')) return { quoted: true };
  return kind ? { level: kind === 'title' ? -1 : Number(digit ?? 0) } : {};
}

/** Gathers a word processor's paragraphs and tables into an outline. */
export class Paragraphs {
  readonly #blocks: Block[] = [];
  readonly #budget: Budget;
  #line = 0;
  #text = '';
  #bold = true;
  #tables = 0;
  /** Of the outermost table's row: each cell's lines. */
  #cells: string[][] = [];

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  write(text: string, bold: boolean): void {
    this.#budget.takeText(text);
    this.#text += text;
    this.#bold &&= bold || !/[\p{L}\d]/u.test(text);
  }

  endParagraph({ level, listLevel, indent = 0, quoted }: Look): void {
    const [lines, bold] = [this.#text.normalize('NFC').split('\n'), this.#bold];
    [this.#text, this.#bold] = ['', true];
    this.#budget.takeCells(lines.length);
    for (const [at, each] of lines.entries()) {
      if (this.#tables === 0) this.#line += 1;
      if (!each.trim()) continue;
      const item = itemOf(each, this.#line);
      const listed = listLevel !== undefined || undefined;
      // A list's own indent says nothing beside its level.
      const steps =
        listLevel === undefined
          ? Math.round(indent / INDENT_STEP) + Number(quoted ?? 0)
          : listLevel + Math.min(at, 1);
      if (this.#tables > 0) this.#cells.at(-1)?.push(each);
      else if (level === undefined)
        this.#blocks.push({ ...item, depth: item.depth + steps, listed, bold, quoted });
      else this.#blocks.push({ kind: 'heading', line: item.line, level, text: item.text });
    }
  }

  openTable(): void {
    this.#tables += 1;
  }

  openCell(): void {
    if (this.#tables === 1) this.#cells.push([]);
  }

  endRow(): void {
    if (this.#tables > 1) return;
    this.#blocks.push({
      kind: 'row',
      line: (this.#line += 1),
      cells: this.#cells.map((lines) => lines.join('\n')),
    });
    this.#cells = [];
  }

  endTable(): void {
    if ((this.#tables -= 1) === 0) this.#line += 1;
  }

  sheet(): Sheet {
    return { name: '', content: textOf(this.#blocks) };
  }
}
