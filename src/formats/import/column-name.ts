/** As a spreadsheet names it: A, B … Z, AA. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

export function columnName({ index, name }: { index: number; name: string }): string {
  return name ? `${columnLetters(index)} (${name.slice(0, 30)})` : columnLetters(index);
}
