// Scores every reading alike, as a product of factors from 0 to 1.
import { DEFAULT_LANGUAGE } from '../../languages/index.ts';
import { givesAway } from '../../rules/words/giveaway.ts';
import { splitNotes } from './clean.ts';
import type { Column } from './columns.ts';
import { isSection } from './labels.ts';
import type { Layout } from './layouts.ts';
import { columnsWith, listsOf, type List, type Role, type Roles } from './reading.ts';
import { PAIR } from './separators.ts';
import { hasLetter, meanOf, shareOf } from './source.ts';
import { partly, WEIGHTS } from './weights.ts';

/** Whether the header says that each column is a list of its own: weeks, parts of speech, or one label again. */
export function headsLists(words: Column[]): boolean {
  const stems = new Set(words.map(({ name }) => name.replace(/[\d\s]+/g, '')));
  return (
    words.length > 1 &&
    words.every(({ name }) => name) &&
    (stems.size === 1 || words.every(({ name, label }) => label === 'kind' || isSection(name)))
  );
}

/** Whether one list in the order of the alphabet runs down the columns or along the rows, as on a printed page. */
function runOn(columns: Column[]): boolean {
  const rising = (texts: string[]) =>
    texts.every((text, at) => text.toLowerCase() >= (texts[at - 1] ?? '').toLowerCase());
  return (
    columns.every(({ ordered }) => ordered) &&
    rising(columns.map(({ cells }) => cells[0] ?? '')) &&
    columns.every(({ wordLike }) => wordLike > 0.9)
  );
}

/** How usual it is for these columns all to be words. */
function sideBySide(words: Column[], hints: Column[]): number {
  if (words.length === 1 || headsLists(words) || words.every(({ numbered }) => numbered)) return 1;
  if ([...words, ...hints].some(({ label }) => label)) return WEIGHTS.labelledAsLists;
  if (hints.length === 0 && runOn(words)) return 1;
  const spread = (value: (column: Column) => number) =>
    Math.max(...words.map(value)) - Math.min(...words.map(value));
  // A word and its translation often differ in their capitals, and end in the same row.
  const alike = spread(({ upper }) => upper) < 0.5 ? 1 : WEIGHTS.listsDifferInCase;
  const named = words.every(({ name }) => name);
  if (words.length > 2 || hints.length > 0) return alike * (named ? 1 : WEIGHTS.manyLists);
  return alike * (named ? WEIGHTS.twoNamedLists : WEIGHTS.twoLists);
}

function labelFit({ label }: Column, role: Role, columns: Column[], roles: Roles): number {
  if (label === 'word' || label === 'kind') {
    const served = columns.some((each) => each.label === label && roles[each.index] === 'word');
    return served || (label === 'kind' && columns.some((each) => each.label === 'word'))
      ? 1
      : WEIGHTS.againstLabel;
  }
  if (label === 'hint') {
    const served = columns.some((each) => each.label === 'hint' && roles[each.index] === 'hint');
    return role === 'word' ? WEIGHTS.againstLabel : served ? 1 : WEIGHTS.hintLabelUnused;
  }

  if (label === 'group') return role === 'group' ? 1 : WEIGHTS.groupUnused;
  return label === 'other' && role !== 'unused' ? WEIGHTS.otherUsed : 1;
}

/** The share of the text that the roles leave out. A column that a header explains away is no loss. */
export function wasteOf({ columns }: Layout, roles: Roles): number {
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

/** How much the words look like words, and how many of the rows have one. */
function wordFit(words: Column[], columns: Column[]): number {
  const filled = meanOf(words, (word) => word.filled) || 1;
  const rows = [...(columns[0]?.cells.keys() ?? [])].filter((row) =>
    columns.some(({ cells }) => hasLetter(cells[row] ?? '')),
  );
  const covered = shareOf(rows, (row) => words.some(({ cells }) => Boolean(cells[row])));
  return (covered * meanOf(words, (word) => word.wordLike * word.filled)) / filled;
}

function hintFit(hint: Column, word: Column, split: boolean): number {
  // An example sentence holds its word, and a translation beside it does not.
  const examples = shareOf([...hint.cells.slice(0, 40).entries()], ([row, cell]) =>
    givesAway(splitNotes(word.cells[row] ?? '')[0], cell, DEFAULT_LANGUAGE.tag),
  );
  const betterAsGroup = hint.sorting && (split || hint.index < word.index);
  return (
    hint.hintLike *
    partly(WEIGHTS.hintIsExample, examples) *
    (betterAsGroup ? WEIGHTS.hintIsCategory : 1) *
    (hint.numbered && word.numbered ? WEIGHTS.hintNumbered : 1)
  );
}

function groupFit(group: Column, word: Column, betterAsHint: boolean): number {
  if (group.sorting) return betterAsHint && group.index > word.index ? WEIGHTS.groupIsHint : 1;
  return group.wordLike;
}

/** How well a list's columns suit their roles and their order, where no label vouches for them. */
function listFit(list: List, { columns, cut }: Layout, roles: Roles, split: boolean): number {
  const [word, hint, group] = [list.word, list.hints[0], list.groups.at(-1)].map((wanted) =>
    columns.find(({ index }) => index === wanted),
  );
  if (!word) return 0;
  const texts = columns.filter(
    ({ index, worth, sorting, label }) =>
      worth > 0.5 && !sorting && label !== 'other' && roles[index] !== 'group',
  );
  const [first = word] = texts;
  const late =
    first.index < word.index &&
    roles[first.index] !== 'word' &&
    word.label !== 'word' &&
    word.label !== 'kind';

  return (
    (late ? (cut?.cell === PAIR ? WEIGHTS.wordsAfterDash : WEIGHTS.wordsLate) : 1) *
    (group && !group.label ? groupFit(group, word, !split && !hint) : 1) *
    (hint && hint.label !== 'hint' ? hintFit(hint, word, split) : 1)
  );
}

/** `split` says that groups are asked for, which decides a column that could be a hint as well. */
export function scoreOf(layout: Layout, roles: Roles, split: boolean): number {
  const { columns, shape } = layout;
  const words = columns.filter(({ index }) => roles[index] === 'word');
  const texts = columns.filter(({ worth }) => worth > 0.5);
  return [
    shape,
    wordFit(words, columns),
    meanOf(listsOf(roles), (list) => listFit(list, layout, roles, split)),
    ...columns.map((column) => labelFit(column, roles[column.index] ?? 'unused', columns, roles)),
    sideBySide(
      words,
      columns.filter(({ index }) => roles[index] === 'hint'),
    ),

    columnsWith(roles, 'group').length > 1 ? WEIGHTS.nestedGroups : 1,
    // Whoever writes "one - 1" means both sides.
    layout.cut?.cell === PAIR && Object.keys(roles).length < columns.length
      ? WEIGHTS.halfOfPair
      : 1,
    (headsLists(texts) || (texts.length > 2 && runOn(texts))) && words.length < texts.length
      ? WEIGHTS.listLeftOut
      : 1,
    partly(WEIGHTS.allTextUnused, wasteOf(layout, roles)),
  ].reduce((product, factor) => product * factor);
}
