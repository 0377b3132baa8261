import { splitNotes } from './clean.ts';
import { startsLower, startsUpper } from './headings.ts';
import { layoutsOf, type Layout } from './layouts.ts';
import { listsOf, type Reading, type Roles } from './reading.ts';
import { plausibleRoles } from './roles.ts';
import type { Cut } from './separators.ts';
import { type Grid, hasLetter } from './source.ts';
import type { PreparedText } from './text.ts';
import { headsLists, scoreOf, wasteOf } from './score.ts';

/** A rival with this share of the best score makes a doubt, and so does this much left out. */
const CLOSE = 0.92;
export const MUCH = 0.25;

export interface Guess {
  reading: Reading;
  score: number;
  /** Some of its words, each with its hint, from where it differs from the other reading. */
  examples: string[][];
}

function wordsOf({ columns }: Layout, roles: Roles): string[][] {
  const cellsAt = (index: number | undefined) =>
    columns.find((column) => column.index === index)?.cells ?? [];
  return listsOf(roles).flatMap(({ word, hints }) =>
    cellsAt(word).flatMap((cell, row) =>
      cell ? [[splitNotes(cell)[0], cellsAt(hints[0])[row] ?? '']] : [],
    ),
  );
}

export interface Guesses {
  best: Guess;
  /** Set where the user should be asked. */
  doubt?: 'close' | 'columns' | 'first-row' | 'wasteful' | 'odd';
  /** The next best that gives other words or hints. */
  rival?: Guess;
}

/** Scores every plausible reading of a sample. `cut` is the user's, if she chose one. */
export function guessReading(content: Grid | PreparedText, split: boolean, cut?: Cut): Guesses {
  const layouts = layoutsOf(content, cut);
  const [best, ...others] = layouts
    .flatMap((layout) =>
      plausibleRoles(layout.columns).map((roles) => ({
        layout,
        roles,
        score: scoreOf(layout, roles, split),
      })),
    )
    .sort((a, b) => b.score - a.score);
  if (!best || content.verbatim) {
    const layout = layouts.at(-1);
    const reading: Reading = {
      cut: layout?.cut,
      header: layout?.header ?? null,
      roles: { 0: 'word', 1: 'hint', 2: 'picture', 3: 'sentence' },
    };
    return { best: { reading, score: 1, examples: [] } };
  }

  const taken = new Set(wordsOf(best.layout, best.roles).map(String));
  const headed = startsUnlike(best.layout)
    ? others.find(({ layout }) => layout.cut === best.layout.cut && layout.header !== null)
    : undefined;
  const next = others.find(({ layout, roles, score }) => {
    const words = wordsOf(layout, roles);
    const same = words.filter((pair) => taken.has(String(pair)));
    const shared =
      new Set(same.map(String)).size / Math.max(taken.size, new Set(words.map(String)).size);
    // Two cuts that differ on a line or two are one reading.
    return score > 0 && shared < (layout.cut === best.layout.cut ? 1 : 0.7);
  });
  const close = next && (next.score >= CLOSE * best.score || best.layout.headedBlocks);
  const rival = close ? next : (headed ?? next);
  const [ours = [], theirs = []] = [best, rival ?? best].map(({ layout, roles }) =>
    wordsOf(layout, roles),
  );
  const from = rival
    ? [...ours, []].findIndex((pair, at) => String(pair) !== String(theirs[at]))
    : 0;
  const guessOf = ({ layout, roles, score }: typeof best): Guess => ({
    reading: {
      cut: layout.cut,
      header: layout.header,
      headedBlocks: layout.headedBlocks,
      roles: {
        ...roles,
        ...layout.certain,
      },
    },
    score,
    examples: wordsOf(layout, roles)
      .slice(Math.max(0, from - 1))
      .slice(0, 3)
      .map((pair) => pair.map((text) => text.slice(0, 60))),
  });
  const lists = best.layout.columns.filter(({ index }) => best.roles[index] === 'word');
  const doubts = {
    close,
    columns: (lists.length > 1 && !headsLists(lists)) || ('unsure' in content && content.unsure),
    'first-row': headed,
    wasteful: wasteOf(best.layout, best.roles) > MUCH,
  };
  const doubt = (['close', 'columns', 'first-row', 'wasteful'] as const).find(
    (each) => doubts[each],
  );
  return { best: guessOf(best), rival: rival && guessOf(rival), doubt };
}

/** Whether a first row that is taken for words is, in some column, unlike all below it. */
function startsUnlike({ header, columns }: Layout): boolean {
  return (
    header === null &&
    columns.some(({ cells: [first = '', ...others] }, _, all) => {
      const below = others.filter(Boolean);
      const isUnlike = (cell: string) =>
        (startsUpper(first) && startsLower(cell)) || (hasLetter(first) && !hasLetter(cell));
      // Some names among the words do not hide a heading over every column.
      const overAll =
        all.length > 1 &&
        all.every(({ cells, lower }) => startsUpper(cells[0] ?? '') && lower > 0.6);
      return below.length > 3 && (overAll || below.every(isUnlike));
    })
  );
}
