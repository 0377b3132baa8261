// Scores every reading alike, as a product of factors from 0 to 1.
import { givesAway } from '../../rules/words/giveaway.ts';
import { splitNotes } from './clean.ts';
import type { Column } from './columns.ts';
import { startsUpper } from './headings.ts';
import { headsSections, isHeader, isSection } from './labels.ts';
import { listsOf, type Reading, type Role } from './reading.ts';
import { PAIR } from './separators.ts';
import { hasLetter, meanOf, shareOf } from './source.ts';

/** A sample, cut one way and with one row or none as its header. */
export interface Layout extends Omit<Reading, 'roles'> {
  columns: Column[];
  /** How likely the cut and the header are, whatever the roles. */
  shape: number;
}

/** How likely it is that a first row is a header, and how likely that it is none. */
export function headerOdds(cells: string[], columns: Column[]): [header: number, none: number] {
  const heads = columns.map(({ index }) => cells[index]?.trim() ?? '');
  const named = heads.filter(Boolean);
  if (isHeader(cells) || headsSections(cells))
    return [1, columns.some(({ filled }) => filled > 0) ? 0.6 : 0];
  if (columns.length < 2)
    return [columns[0]?.label && startsUpper(named.join()) && columns[0].lower > 0.9 ? 1 : 0, 0.95];
  const setOff = columns.filter(
    ({ lower, cells: below }, at) =>
      (startsUpper(heads[at] ?? '') && lower > 0.8) ||
      (hasLetter(heads[at] ?? '') && /^[\d.,: /%-]+$/.test(below.join(''))),
  );
  if (named.some((head) => head.split(' ').length > 3) || (columns[0]?.cells.length ?? 0) < 2)
    return [0.5, 1];
  if (setOff.length === columns.length) return [1, 0.94];
  if (setOff.length > 0) return [0.94, 1];
  return [named.every(startsUpper) ? 0.85 : 0.7, 1];
}

/** Whether the header says that each column is a list of its own: weeks, parts of speech, or one label again. */
function headsLists(words: Column[]): boolean {
  const stems = new Set(words.map(({ name }) => name.replace(/[\d\s]+/g, '')));
  return (
    words.length > 1 &&
    words.every(({ name }) => name) &&
    (stems.size === 1 || words.every(({ name, label }) => label === 'kind' || isSection(name)))
  );
}

/** How usual it is for these columns all to be words. */
function sideBySide(words: Column[], hinted: boolean): number {
  if (words.length === 1 || headsLists(words)) return 1;
  if (words.some(({ label }) => label)) return 0.5;
  const spread = (value: (column: Column) => number) =>
    Math.max(...words.map(value)) - Math.min(...words.map(value));
  // A word and its translation often differ in their capitals, and end in the same row.
  const alike = spread(({ upper }) => upper) < 0.5 ? 1 : 0.85;
  const named = words.every(({ name }) => name);
  if (words.length > 2 || hinted) return alike * (named ? 0.98 : 0.82);
  return alike * (named ? 0.94 : 0.6);
}

function labelFit(
  { label }: Column,
  role: Role,
  columns: Column[],
  roles: Reading['roles'],
): number {
  if (label === 'word' || label === 'kind') {
    const served = columns.some((each) => each.label === label && roles[each.index] === 'word');
    return served || (label === 'kind' && columns.some((each) => each.label === 'word')) ? 1 : 0.6;
  }
  if (label === 'hint') {
    const served = columns.some((each) => each.label === 'hint' && roles[each.index] === 'hint');
    return role === 'word' ? 0.6 : served ? 1 : 0.7;
  }
  if (label === 'group') return role === 'group' ? 1 : 0.8;
  return label === 'other' && role !== 'unused' ? 0.7 : 1;
}

/** The share of the text that the roles leave out. A column that a header explains away is no loss. */
export function wasteOf({ columns }: Layout, roles: Reading['roles']): number {
  const hinted = columns.some(({ index, label }) => label === 'hint' && roles[index] === 'hint');
  const amount = ({ filled, worth, sorting }: Column) => filled * worth * (sorting ? 0.2 : 1);
  const taken = columns.filter(({ index }) => roles[index]).map(({ name }) => name);
  const wasted = columns.filter(
    ({ index, label, name }) =>
      !roles[index] &&
      ((name && taken.includes(name)) || (!hinted && label !== 'other' && label !== 'group')),
  );
  return (meanOf(wasted, amount) * wasted.length) / (meanOf(columns, amount) * columns.length || 1);
}

/** `split` says that groups are asked for, which decides a column that could be a hint as well. */
export function scoreOf(layout: Layout, roles: Reading['roles'], split: boolean): number {
  const { columns, cut } = layout;
  const roleOf = ({ index }: Column) => roles[index] ?? 'unused';
  const having = (role: Role) => columns.filter((column) => roleOf(column) === role);
  const at = (index: number | undefined) => columns.find((column) => column.index === index);
  const [words, hints] = [having('word'), having('hint')];
  const [first] = words;
  if (!first) return 0;

  const wordLike =
    meanOf(words, ({ wordLike: each, filled }) => each * filled) /
    (meanOf(words, ({ filled }) => filled) || 1);
  const rows = [...first.cells.keys()].filter((row) =>
    columns.some(({ cells }) => hasLetter(cells[row] ?? '')),
  );
  const covered = shareOf(rows, (row) => words.some(({ cells }) => cells[row]));

  const listFits = listsOf(roles).map((list) => {
    const [word = first, hint, group] = [at(list.word), at(list.hints[0]), at(list.group)];
    const passed = (from: number, to: number) =>
      columns.filter(
        (each) =>
          each.index > from &&
          each.index < to &&
          each.worth > 0.5 &&
          !each.sorting &&
          roleOf(each) !== 'group' &&
          roleOf(each) !== 'word' &&
          each.label !== 'other',
      ).length;
    // The word usually comes first and its hint next.
    const late =
      word === first &&
      word.label !== 'word' &&
      word.label !== 'kind' &&
      passed(-1, word.index) > 0;
    let fit = late ? (cut?.cell === PAIR ? 0.6 : 0.8) : 1;
    if (group && !group.label && group.index > word.index && !split && !hint) fit *= 0.9;
    if (group && !group.label && !group.sorting)
      fit *= group.wordLike * (group.upper > 0.9 && word.lower > 0.9 ? 1 : 0.85);
    if (!hint || hint.label === 'hint') return fit;
    const examples = shareOf(rows.slice(0, 40), (row) =>
      givesAway(splitNotes(word.cells[row] ?? '')[0], hint.cells[row] ?? '', 'de'),
    );
    const grouping = hint.sorting && (split || hint.index < word.index);
    return (
      fit *
      hint.hintLike *
      (1 - 0.1 * examples) *
      0.98 ** passed(word.index, hint.index) *
      (grouping ? 0.9 : 1)
    );
  });

  const texts = columns.filter(({ worth }) => worth > 0.5);
  const listsIgnored = headsLists(texts) && words.length < texts.length;
  const labelFits = columns.reduce(
    (product, column) => product * labelFit(column, roleOf(column), columns, roles),
    1,
  );
  return (
    layout.shape *
    wordLike *
    covered *
    meanOf(listFits, (fit) => fit) *
    labelFits *
    sideBySide(words, hints.length > 0) *
    (listsIgnored ? 0.6 : 1) *
    (1 - 0.6 * wasteOf(layout, roles))
  );
}
