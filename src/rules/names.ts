/** Tells equal names apart. A second Mia is "Mia (2)". */
export function numbered(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}

/** The name itself, or with the first number that sets it apart from those that are `taken`. */
export function unusedName(name: string, taken: readonly string[]): string {
  let unused = name;
  for (let count = 2; taken.includes(unused); count += 1) unused = `${name} (${count})`;
  return unused;
}
