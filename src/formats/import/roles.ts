import type { Column } from './columns.ts';
import type { Role, Roles } from './reading.ts';

/** A single list's words and hints are looked for among this many columns. */
const FIRST_COLUMNS = 8;

function mayGroup({ sorting, filled, cells, label, worth }: Column, place: number): boolean {
  // A category may be written only beside its first word.
  const sparse = place === 0 && worth > 0.5 && cells[0] !== '' && filled < cells.length * 0.5;
  return label === 'group' || sparse || (sorting && filled > cells.length * 0.8);
}

/** Every plausible way to give the columns their roles. */
export function plausibleRoles(all: Column[]): Roles[] {
  const texts = all.filter(
    ({ worth, label }) => worth > 0.5 || label === 'word' || label === 'hint',
  );
  // In a narrow table even a column of numbers may be meant.
  const narrow = texts.length === 0 || all.length < 4;
  const columns = all
    .filter((each) => texts.includes(each) || (narrow && each.filled > 0))
    .slice(0, FIRST_COLUMNS);
  const groups = all.filter(mayGroup).slice(0, 3);

  const found: Roles[] = [];
  for (const word of columns)
    for (const group of [...groups.filter((each) => each !== word), undefined])
      for (const hint of [undefined, ...columns.filter((each) => each !== word && each !== group)])
        found.push({
          [word.index]: 'word',
          ...(hint && { [hint.index]: 'hint' }),
          ...(group && { [group.index]: 'group' }),
        });

  const throughout = (role: (place: number) => Role) =>
    found.push(Object.fromEntries(texts.map(({ index }, place) => [index, role(place)])));
  if (texts.length > 1) throughout(() => 'word');
  if (texts.length > 2) throughout((place) => (place === 0 ? 'group' : 'word'));
  if (texts.length > 3 && texts.length % 2 === 0)
    throughout((place) => (place % 2 === 0 ? 'word' : 'hint'));
  return found;
}
