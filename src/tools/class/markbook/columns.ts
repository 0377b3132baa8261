/** Splits the columns of a table into runs of even length, so that each table fits a printed page. */
export function inRuns<T>(columns: readonly T[], most: number): T[][] {
  const count = Math.ceil(columns.length / most);
  const length = Math.ceil(columns.length / count);
  return Array.from({ length: count }, (_, run) => columns.slice(run * length, (run + 1) * length));
}

/** A word of a heading, and whether the most similar other heading lacks it. */
export type HeadingWord = [word: string, differs: boolean];

/**
 * Headings that tell similar names apart. The words that all names start with are given only once,
 * as `shared`, except for the last: "Spelling, week 1" and "Spelling, week 2" keep their "week".
 * Equal names are numbered.
 */
export function headingsOf(names: readonly string[]): {
  shared: string;
  headings: HeadingWord[][];
} {
  const all = names.map((name, index) => {
    const same = [...names.keys()].filter((at) => names[at] === name);
    return `${name} ${same.length > 1 ? `(${same.indexOf(index) + 1})` : ''}`.trim().split(/\s+/);
  });
  const [first = []] = all;
  const differsAt = first.findIndex((word, at) => all.some((words) => words[at] !== word));
  const start = Math.max(0, differsAt - 1);
  const rests = all.map((words) => words.slice(start));
  const headings = rests.map((words, index) => {
    const others = rests.filter((_, at) => at !== index);
    const common = (other: string[]) => words.filter((word) => other.includes(word)).length;
    const [likest = []] = others.toSorted((a, b) => common(b) - common(a));
    return words.map((word): HeadingWord => [word, !likest.includes(word)]);
  });
  return { shared: first.slice(0, start).join(' '), headings };
}
