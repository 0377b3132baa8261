import type { Column } from './columns.ts';
import { namesList } from './labels.ts';
import { columnsWith, type Role, type Roles } from './reading.ts';

/** A single list's words and hints are looked for among this many columns. */
const FIRST_COLUMNS = 8;

function mayGroup({ sorting, filled, cells, label, worth }: Column, place: number): boolean {
  // A category may be written only beside its first word.
  const sparse = place === 0 && worth > 0.5 && cells[0] !== '' && filled < cells.length * 0.5;
  return label === 'group' || sparse || (sorting && filled > cells.length * 0.8);
}

/** Whether each value fills one stretch of rows, as terms do above their weeks. */
function isInRuns({ cells }: Column): boolean {
  const runs = cells.filter(Boolean).filter((cell, at, all) => cell !== all[at - 1]);
  return new Set(runs).size === runs.length;
}

/** Under a header that repeats itself, each repeat is read as the first is. */
function repeated(all: Column[], found: Roles[]): Roles[] {
  const named = all.filter(({ name }) => name);
  const width = named.findIndex(({ name }, at) => at > 0 && name === named[0]?.name);
  if (width < 2 || named.some(({ name }, at) => name !== named[at % width]?.name)) return [];
  const first = named.slice(0, width).map(({ index }) => index);
  return found
    .filter((roles) => Object.keys(roles).every((index) => first.includes(Number(index))))
    .map((roles) =>
      Object.fromEntries(
        named.flatMap(({ index }, at) => {
          const role = roles[first[at % width] ?? -1];
          return role ? [[index, role]] : [];
        }),
      ),
    );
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

  found.push(...repeated(all, found));
  const [outer, inner] = groups;
  if (outer && inner && isInRuns(outer))
    found.push(
      ...found
        .filter(
          (roles) =>
            roles[inner.index] === 'group' &&
            !roles[outer.index] &&
            columnsWith(roles, 'word').every((word) => word > inner.index),
        )
        .map((roles): Roles => ({ ...roles, [outer.index]: 'group' })),
    );

  // A column of week numbers is no text.
  const counted = groups.filter((group) => group.label === 'group' && !texts.includes(group));
  const throughout = (role: (place: number) => Role) =>
    found.push(
      Object.fromEntries([
        ...texts.map(({ index }, place) => [index, role(place)]),
        ...counted.map(({ index }) => [index, 'group']),
      ]),
    );
  // A list has no holes, as a table of verb forms may have.
  const areLists = texts.every(
    ({ cells, name }) =>
      namesList(name) ||
      cells.slice(0, cells.findLastIndex(Boolean) + 1).filter((cell) => !cell).length < 2,
  );
  if (texts.length > 1 && areLists) throughout(() => 'word');
  if (texts.length > 2 && areLists) throughout((place) => (place === 0 ? 'group' : 'word'));
  if (texts.length > 3 && texts.length % 2 === 0)
    throughout((place) => (place % 2 === 0 ? 'word' : 'hint'));
  return found;
}
