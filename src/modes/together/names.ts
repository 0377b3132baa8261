import { useText } from '../../ui/locale/text.ts';
import type { Seat } from './rules/match.ts';

/** A seat without a name is called by its colour, or is the computer. */
export function useNames(seats: readonly Seat[]): string[] {
  const text = useText().together;
  const computers = seats.filter(({ computer }) => computer).length;
  return seats.map(({ name, computer }, side) => {
    const colour = text.colours[side] ?? '';
    return name.trim() || (computer ? text.computer + (computers > 1 ? ` ${colour}` : '') : colour);
  });
}
