import { Budget } from '../limits.ts';
import type { Sheet } from '../source.ts';
import { type Look, lookOf, Paragraphs } from './paragraphs.ts';
import { readXml } from './xml.ts';

const SIGNS: Record<string, string> = { s: ' ', tab: '\t', 'line-break': '\n' };
/** Comments, footnotes and deleted text are no part of the list. */
const ASIDES = ['annotation', 'note', 'tracked-changes'];

/** An OpenDocument text. */
export function readOdt(xml: string, budget: Budget): Sheet {
  /** By the name of a style that the document has made: the style that it is based on, and its weight. */
  const styles = new Map<string, { parent: string; bold?: boolean }>();
  const paper = new Paragraphs(budget);
  let [style, look, boldness]: [string, Look, boolean[]] = ['', {}, []];
  const isText = (path: readonly string[]) =>
    path.includes('body') && !ASIDES.some((each) => path.includes(each));

  readXml(xml, {
    open(name, attribute, path) {
      if (name === 'style')
        styles.set((style = attribute('name') ?? ''), {
          parent: attribute('parent-style-name') ?? '',
        });
      if (name === 'text-properties')
        Object.assign(styles.get(style) ?? {}, { bold: attribute('font-weight') === 'bold' });
      if (!isText(path)) return;
      const named = attribute('style-name') ?? '';
      const { parent = named, bold = named.startsWith('Strong') } = styles.get(named) ?? {};
      if (name === 'p' || name === 'h') {
        const lists = path.filter((each) => each === 'list').length;
        look =
          name === 'h'
            ? { level: Number(attribute('outline-level') ?? 1) }
            : lists > 0
              ? { listLevel: lists - 1 }
              : lookOf(parent.replace('_20_', ' '));
        boldness = [bold];
      }
      if (name === 'span') boldness.push(bold || boldness.at(-1) === true);
      if (name === 'table') paper.openTable();
      if (name === 'table-cell' || name === 'covered-table-cell') paper.openCell();
      if (Object.hasOwn(SIGNS, name)) paper.write(SIGNS[name] ?? '', true);
    },
    text(content, path) {
      if (isText(path) && (path.includes('p') || path.includes('h')))
        paper.write(content, boldness.at(-1) === true);
    },
    close(name, path) {
      if (!isText(path)) return;
      if (name === 'span') boldness.pop();
      if (name === 'p' || name === 'h') paper.endParagraph(look);
      if (name === 'table-row') paper.endRow();
      if (name === 'table') paper.endTable();
    },
  });
  return paper.sheet();
}
