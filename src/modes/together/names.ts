import { useText } from '../../ui/locale/text.ts';
import type { Seat } from './rules/match.ts';

/** A seat without a name is called by its colour, or is the computer. Namesakes get their seats' numbers. */
export function useNames(seats: readonly Seat[]): string[] {
  const text = useText().together;
  const names = seats.map(
    ({ name, computer }, side) =>
      name.trim() || (computer ? text.computer : (text.colours[side] ?? '')),
  );
  return names.map((name, side) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${side + 1}`,
  );
}
