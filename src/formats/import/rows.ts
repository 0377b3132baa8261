import type { Content, Sorting } from '../../rules/words/entry.ts';
import { isPicture, splitPicture } from '../../rules/words/picture.ts';
import type { Refusal } from '../../rules/words/theme.ts';
import { cleanText, firstAlternative, shortened, splitNotes, tidy, wordsIn } from './clean.ts';
import { isNumbered, isStack, linesOf, wordLikeness } from './columns.ts';
import { splitCard } from './cut.ts';
import { groupName, headingsOver, listName, partRepeats, type Stretch, UNDER } from './groups.ts';
import { findHeadings, headingText } from './headings.ts';
import { isHeader, labelOf } from './labels.ts';
import { listsOf, type Reading } from './reading.ts';
import { tellSentences } from './sentences.ts';
import { isPair, MARKER, PAIR } from './separators.ts';
import { filledCells, hasLetter, isBlank, shareOf, type Grid, type Row } from './source.ts';

export type Remark =
  | Refusal
  | 'title'
  | 'header'
  | 'comment'
  | 'no-word'
  | 'aside'
  | 'loose'
  | 'garbled'
  | 'skipped'
  | 'merged'
  | 'no-picture'
  | 'no-media'
  | 'sentence'
  | 'shortened'
  | 'odd';

/** A row of the grid, and what became of it. */
export interface ReadRow extends Pick<Row, 'line' | 'cells'> {
  /** Why none of its words was looked at. */
  leftOut?: Remark;
}

/** One cell of a word column, and what became of it. */
export interface ReadWord extends Content, Sorting {
  id?: string;
  /** Indexes into the grid. */
  row: number;
  column: number;
  /** See `UNDER`. */
  group: string;
  taken: boolean;
  /** Why it is not taken, or what to look at although it is. */
  remark?: Remark;
  /** Whether it differs from its cells by more than spaces and numbering. */
  cleaned?: boolean;
}

export interface Cleaning {
  clean: boolean;
  firstAlternative: boolean;
}

/** Why each row is left out, if it is. `chosen` has the rows that the user took or skipped. */
function sortRows(
  { rows, verbatim }: Grid,
  { header, cut, headedBlocks }: Reading,
  chosen: Record<number, boolean>,
): ReadRow[] {
  const headings = verbatim ? new Set() : findHeadings(rows, headedBlocks);
  const labels = rows[header ?? -1]?.cells.map(tidy).join();
  const paired = shareOf(rows.slice(0, 500), ({ cells }) => cells.length > 1) > 0.5;
  // In Quizlet's text a line without the separator may be the rest of the definition above it.
  const mayRunOn = paired && header === null && cut?.cell === '\t';

  function reason({ cells, kind }: Row, index: number): Remark | undefined {
    if (kind === 'comment') return kind;
    if (kind === 'aside') return 'aside';
    if (index === header || kind === 'header') return 'header';
    if (headings.has(index) || index < (header ?? 0)) return 'title';
    if (verbatim) return undefined;
    const afterTitle =
      headings.has(index - 1) && cells.length > 1 && isHeader(cells) && header !== null;
    if (
      afterTitle ||
      (labels?.startsWith(tidy(cells[0] ?? '')) && cells.map(tidy).join() === labels)
    )
      return 'header';
    return mayRunOn && cells.length === 1 && tidy(cells.join()).split(' ').length > 2
      ? 'loose'
      : undefined;
  }

  return rows.map((row, index) => {
    const leftOut = chosen[index]
      ? undefined
      : (reason(row, index) ?? (chosen[index] === false ? 'skipped' : undefined));
    if (leftOut) return { line: row.line, cells: row.cells, leftOut };
    // A heading that she takes in has not been cut yet.
    const [text = ''] = row.cells;
    return {
      line: row.line,
      cells: row.kind === 'heading' && isPair(text) ? splitCard(text, PAIR) : row.cells,
    };
  });
}

/** Marks what stands out from the words around it, as a note or an unsplit pair does. */
function markOdd(words: ReadWord[]): void {
  const sample = words.slice(0, 2000).filter(({ taken, word }) => taken && hasLetter(word));
  const isSentence = ({ word }: ReadWord) =>
    word.includes(' ') && /\p{L}{4}[.!]$/u.test(word.slice(-5));
  const sentences = shareOf(sample, isSentence);
  const short = shareOf(sample, ({ word }) => !word.includes(' ')) >= 0.4;
  for (const read of sample)
    if (wordLikeness(read.word) < 0.2 || (short && sentences <= 0.5 && isSentence(read)))
      read.remark = 'odd';
  for (const read of words) if (read.taken && read.word.includes(',')) read.remark = 'odd';
}

const isGarbled = (text: string): boolean => text.includes('\ufffd');

/** One emoji that most words have is a bullet or a tick. */
function dropBullets(words: ReadWord[]): void {
  const bullet = words.find(({ picture }) => picture)?.picture;
  const marked = words.filter(({ picture }) => bullet && picture === bullet);
  if (marked.length > Math.max(2, words.length / 2)) for (const read of marked) delete read.picture;
}

/** Applies a reading to a whole grid. */
export function readRows(
  grid: Grid,
  reading: Reading,
  cleaning: Cleaning,
  chosen: Record<number, boolean>,
  guessed: boolean,
): { rows: ReadRow[]; words: ReadWord[]; title: string; naming: Set<number> } {
  const { html, verbatim } = grid;
  const rows = sortRows(grid, reading, chosen);
  const body = rows.filter(({ leftOut }) => !leftOut);
  const labels = grid.rows[reading.header ?? -1]?.cells ?? grid.labels ?? [];
  const naming = new Set<number>();
  const lists = listsOf(reading.roles);
  const neat = verbatim ? (cell: string) => cell : tidy;

  function contentOf(word: string, hints: string[]): Content {
    const joined = (texts: string[]) => texts.filter(Boolean).join('; ');
    if (!cleaning.clean) return { word: neat(word), hint: joined(hints.map(neat)) };
    const [noted, picture] = splitPicture(cleanText(word, html));
    const [bare, notes] = splitNotes(noted);
    const hint = joined(hints.map((each) => cleanText(each, html)));
    if (notes.length === 0) return { word: bare, hint, picture };
    return { word: bare, hint: hint ? `${hint} (${notes.join(', ')})` : notes.join(', '), picture };
  }

  /** Each line of a cell is a word, and goes with the same line of its hint. So is each form of `careful(ly)`. */
  function entriesIn(
    cell: string,
    hints: string[],
    { slashed, listing }: Record<'slashed' | 'listing', boolean>,
  ): [word: string, hints: string[]][] {
    if (verbatim) return [[cell, hints]];
    const stacked =
      listing && hints.every(isBlank) && cell.split(',').length > 2
        ? cell.replaceAll(',', '\n')
        : cell;
    const lines = stacked.includes('\n') && isStack(stacked) ? linesOf(stacked) : [cell];
    const beside = lines.length > 1 ? hints.map(linesOf) : [];
    const entries: [string, string[]][] =
      lines.length > 2 ||
      (lines.length > 1 && beside.every(({ length }) => length === 0 || length === lines.length))
        ? lines.map((line, at) => [
            line.replace(MARKER, ''),
            beside.map((own) => (own.length === lines.length ? (own[at] ?? '') : own.join(' '))),
          ])
        : [[cell, hints]];
    if (!cleaning.clean || cleaning.firstAlternative) return entries;
    return entries.flatMap(([entry, own]) =>
      wordsIn(entry.trim(), slashed && own.every(isBlank)).map((word): [string, string[]] => [
        word,
        own,
      ]),
    );
  }

  const stretches: Stretch[] = [];
  const words = lists.flatMap((list) => {
    const numbered = cleaning.clean && isNumbered(body, list.word);
    const name = lists.length > 1 ? listName(rows, list) : '';
    const headings = headingsOver(grid.rows, rows, list);
    for (const index of headings.naming) naming.add(index);
    const hintless =
      shareOf(body, ({ cells }) => list.hints.some((index) => !isBlank(cells[index] ?? ''))) < 0.5;
    let inColumns: string[] = [];
    return rows.flatMap(({ cells, leftOut }, row): ReadWord[] => {
      if (leftOut) return [];
      // A category may be written only beside its first word.
      inColumns = list.groups.map(
        (index, at) =>
          groupName(cleanText(cells[index] ?? '', html), tidy(labels[index] ?? '')) ||
          (inColumns[at] ?? ''),
      );
      const over = headings.over[row] ?? [];
      const given = (cells[list.word] ?? '').replace(numbered ? MARKER : '', '');
      const allHints = list.hints.map((index) => cells[index] ?? '');
      if (lists.length > 1 && isBlank(given) && allHints.every(isBlank)) return [];

      const group = [...over, ...inColumns, name].filter(Boolean).join(UNDER);
      const last = stretches.at(-1);
      const stretch =
        last?.list === list && last.over === over && last.group === group
          ? last
          : { list, over, group, words: [] };
      if (stretch !== last) stretches.push(stretch);
      return entriesIn(given, allHints, { slashed: hintless, listing: list.groups.length > 0 }).map(
        ([entry, hints]) => {
          const { word, hint: whole, picture: beside } = contentOf(entry, hints);
          // A word is never lost for its hint's sake.
          const hint = verbatim ? whole : isGarbled(whole) ? '' : shortened(whole);
          const picture = tidy(cells[list.picture ?? -1] ?? '') || beside;
          const read: ReadWord = {
            word: cleaning.firstAlternative ? firstAlternative(word) : word,
            hint,
            row,
            column: list.word,
            group,
            taken: true,
          };
          stretch.words.push(read);
          const id = grid.rows[row]?.id;
          if (id) read.id = id;
          Object.assign(read, grid.rows[row]?.extras);
          if (isPicture(picture)) read.picture = picture;
          else if (picture) read.remark = 'no-picture';
          const sentence = (cleaning.clean ? cleanText : neat)(
            cells[list.sentence ?? -1] ?? '',
            html,
          );
          if (sentence && (verbatim || !isGarbled(sentence)))
            read.sentence = verbatim ? sentence : shortened(sentence);
          if (hint !== whole || (read.sentence ?? '') !== sentence)
            read.remark = isGarbled(whole + sentence) ? 'garbled' : 'shortened';
          const asGiven =
            read.word === neat(given) || linesOf(given).some((line) => tidy(line) === read.word);
          if (!asGiven || (hints.length < 2 && hint !== neat(hints.join()))) read.cleaned = true;

          if (verbatim) return read;
          return word === '' || isGarbled(word)
            ? Object.assign(read, { taken: false, remark: word ? 'garbled' : 'no-word' })
            : read;
        },
      );
    });
  });
  if (!verbatim) {
    markOdd(words);
    dropBullets(words);
    if (!grid.technical?.length) partRepeats(stretches);
    // A column that is headed "Hint", or that she has made one, holds hints.
    if (
      guessed &&
      !lists.some(({ hints }) => hints.some((index) => labelOf(labels[index] ?? '') === 'hint'))
    )
      tellSentences(words);
  }
  // Of a school's name and "Week 2 spellings", the one with a number names the list.
  const titles = grid.rows
    .slice(
      0,
      Math.max(
        0,
        rows.findIndex(({ leftOut }) => leftOut !== 'title'),
      ),
    )
    .filter((row) => filledCells(row).length <= 2);
  const title =
    (titles.length > 1 &&
      new Set(words.map(({ group }) => group)).size === 1 &&
      titles.find((row) => /\d/.test(row.cells.join()) && !row.cells.join().includes('__'))) ||
    (titles[0] === grid.rows[0] && titles[0]);
  return { rows, words, naming, title: title ? headingText(title) : '' };
}

/** Whether a word is neither taken nor part of another. */
export const isRefused = ({ taken, remark }: ReadWord): boolean =>
  !taken && remark !== 'repeat' && remark !== 'sentence';
