import { withIds } from '../../rules/words/entry.ts';
import type { Theme } from '../../rules/words/theme.ts';
import type { Column } from './layout.ts';
import type { Preview } from './preview.ts';

/** The theme that accepting a preview gives. */
export function themeOf({ theme, readings }: Preview): Theme {
  return { ...theme, words: withIds(readings.filter(({ taken }) => taken)) };
}

/** As a spreadsheet names it: A, B … Z, AA. */
export function columnName({ index, label }: Column): string {
  const letter = (number: number) => String.fromCharCode(65 + number);
  const letters = (index < 26 ? '' : letter(Math.floor(index / 26) - 1)) + letter(index % 26);
  return label ? `${letters} (${label.slice(0, 30)})` : letters;
}

export function unusedColumns({ columns, choices }: Preview): string[] {
  return columns
    .filter(({ index }) => index !== choices.word && index !== choices.hint)
    .map(columnName);
}
