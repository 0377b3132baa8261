import type { Slot } from '../../rules/hangman/view.ts';

/** The slots of each word of a phrase. */
export function wordsOf(slots: readonly Slot[]): Slot[][] {
  const words: Slot[][] = [[]];
  for (const slot of slots) {
    if (/\s/.test(slot.text)) words.push([]);
    else words.at(-1)?.push(slot);
  }
  return words.filter((word) => word.length > 0);
}

/** Wraps as the browser will: a space takes one column, and a word too long is broken. */
function linesNeeded(lengths: readonly number[], columns: number): number {
  let lines = 0;
  let used = Infinity;
  for (const length of lengths) {
    if (used + 1 + length <= columns) used += 1 + length;
    else [lines, used] = [lines + Math.ceil(length / columns), length];
  }
  return lines;
}

/** The largest slot, in rem, for one line, two lines and so on. */
const LARGEST = [2.9, 1.9, 1.45, 1.2, 1, 1];
/** Breaking inside a word is worth it only to get up to this size. */
const LARGEST_BROKEN = 1.3;

/**
 * A CSS length for the widest slot at which the words fit their container, over as few lines as
 * stay legible. Leaving the choice to CSS means that nothing is measured and nothing jumps.
 */
export function slotWidth(lengths: readonly number[]): string {
  const options = LARGEST.flatMap((largest, index) => {
    let columns = 1;
    while (linesNeeded(lengths, columns) > index + 1) columns += 1;
    const whole = Math.max(columns, ...lengths);
    return [
      `min(99cqi / ${whole}, ${largest}rem * var(--word-scale))`,
      `min(99cqi / ${columns}, ${Math.min(largest, LARGEST_BROKEN)}rem)`,
    ];
  });
  return `max(${[...new Set(options)].join(', ')})`;
}
