// Every document is read into one outline. This settles what its nesting means, and leaves only the
// splitting of its lines to be guessed.

import { isLikeWord } from './headings.ts';
import { isSection } from './labels.ts';
import { isPair, PAIR_PATTERN } from './separators.ts';
import { meanOf, shareOf, type Mark, type Text } from './source.ts';

interface Line {
  line: number;
  text: string;
}

/** A paragraph, a list's item or a quotation. It is under the last one with a lesser depth. */
export interface Item extends Line {
  kind: 'item';
  depth: number;
  listed?: boolean;
  bold?: boolean;
  quoted?: boolean;
}

export type Block =
  | Item
  | (Line & { kind: 'heading'; level: number })
  | { kind: 'row'; line: number; cells: string[]; header?: boolean };

interface Branch {
  item: Item;
  /** How many others it is under. */
  rank: number;
  under: Branch[];
}

/** Below every level that a format's own headings have. */
const FIRST_LEVEL = 10;
/** Deeper items count as this deep. */
const DEEPEST = 8;

/** All the items, each with those under it. A bold line holds the plain ones after it, if their section starts with one. */
function branchesOf(blocks: readonly Block[]): Branch[] {
  const all: Branch[] = [];
  let open: [depth: number, Branch][] = [];
  let boldLeads: boolean | undefined;
  for (const item of blocks) {
    if (item.kind !== 'item') {
      [open, boldLeads] = [[], undefined];
      continue;
    }
    boldLeads ??= item.bold ?? false;
    const depth = boldLeads && item.bold && !item.listed ? -1 : item.depth;
    open = open.filter(([above]) => above < depth).slice(0, DEEPEST);
    const branch = { item, rank: open.length, under: [] };
    open.at(-1)?.[1].under.push(branch);
    open.push([depth, branch]);
    all.push(branch);
  }
  return all;
}

const isProse = ({ item: { text } }: Branch): boolean => {
  const [start = ''] = text.slice(0, 200).split(new RegExp(`\\t|${PAIR_PATTERN.source}`));
  return start.trim().split(' ').length > 3;
};

/** Whether items hold their own meanings, as opposed to lists of words. */
function holdHints(parents: readonly Branch[]): boolean {
  const under = parents.flatMap((parent) => parent.under);
  if (under.every(({ item }) => item.quoted)) return true;
  const size = under.length / parents.length;
  if (size > 4) return false;
  if (
    shareOf(under, isProse) >= 0.5 ||
    (shareOf(parents, ({ item }) => PAIR_PATTERN.test(item.text.replace(/:\W*$/, ''))) > 0.5 &&
      size < 2)
  )
    return true;
  return size < 1.5 && meanOf(under, (each) => each.under.length) < 1;
}

const textsUnder = ({ under }: Branch): string[] =>
  under.flatMap((each) => [each.item.text.trim(), ...textsUnder(each)]);

/** A line that is shaped like its neighbours is one of them, whatever its indent or type. */
function levelled(blocks: readonly Block[]): Block[] {
  const result = [...blocks];
  const texts = blocks.map((block) => (block.kind === 'row' ? '' : block.text));
  const separators = texts.map((text) =>
    isPair(text) && !isSection(text) ? PAIR_PATTERN.exec(text)?.[0].trim() : undefined,
  );
  for (let start = 0, end = 1; start < blocks.length; start = end, end += 1) {
    while (separators[start] && separators[end] === separators[start]) end += 1;
    const run = blocks.slice(start, end);
    const like = run.findLast((block) => block.kind === 'item');
    // "Meaning:" and "Example:" under each word are no words.
    const words = new Set(texts.slice(start, end).map((text) => text.split(PAIR_PATTERN)[0]));
    if (like && run.length > 2 && words.size > 0.9 * run.length)
      for (const [at, { line }] of run.entries())
        result[start + at] = { ...like, line, text: texts[start + at] ?? '', bold: false };
  }
  // Of single words, only a lone one among its like is a slip. Several make groups.
  const [slip, other] = [...result.keys()].filter((at) => standsOut(result[at], result[at + 1]));
  const [block, next] =
    slip === undefined || other !== undefined ? [] : [result[slip], result[slip + 1]];
  if (
    slip !== undefined &&
    block?.kind === 'item' &&
    !block.bold &&
    next?.kind === 'item' &&
    isLikeWord(block.text, next.text)
  )
    return result.map((each) => (each.kind === 'item' ? { ...each, depth: 0 } : each));
  return result;
}

const standsOut = (block?: Block, next?: Block): boolean =>
  block?.kind === 'item' && next?.kind === 'item' && next.depth > block.depth;

/** The lines that are left to split, and what is known of each. */
export function textOf(given: readonly Block[]): Text {
  const blocks = levelled(given);
  const marks: Mark[] = [];
  const texts: (string | undefined)[] = [];
  for (const block of blocks) {
    const { line } = block;
    if (block.kind === 'heading')
      marks.push({ line, cells: [block.text], kind: 'heading', level: block.level });
    if (block.kind === 'row')
      marks.push({ line, cells: block.cells, kind: block.header ? 'header' : undefined });
  }

  const aboveTables = new Set(
    blocks.flatMap((block, at) => (blocks[at + 1]?.kind === 'row' ? block.line : [])),
  );
  let branches = branchesOf(blocks).filter(({ rank }) => rank === 0);
  for (let level = FIRST_LEVEL; branches.length > 0; level += 1) {
    const next: Branch[] = [];
    // Bold lines may head the lists whose items are the words, so each sort is judged apart.
    for (const bold of [true, false]) {
      const alike = branches.filter(({ item }) => Boolean(item.bold && !item.listed) === bold);
      const parents = alike.filter(({ under }) => under.length > 0);
      const heads = parents.length > 0 && !holdHints(parents);
      for (const branch of alike) {
        const { line, text, listed } = branch.item;
        if ((heads && (bold || branch.under.length > 0)) || (bold && aboveTables.has(line))) {
          marks.push({ line, cells: [text], kind: 'heading', level: bold ? undefined : level });
          for (const each of branch.under) next.push(each);
          continue;
        }
        const hint = textsUnder(branch).join('; ');
        texts[line - 1] = text;
        if (listed || hint) marks.push({ line, listed, hint });
      }
    }
    branches = next;
  }
  return { text: texts.join('\n'), marks: marks.sort((a, b) => a.line - b.line) };
}
