export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const VECTORS: Record<Direction, [number, number]> = {
  up: [0, -1],
  left: [-1, 0],
  down: [0, 1],
  right: [1, 0],
};
export const OPPOSITE: Record<Direction, Direction> = {
  up: 'down',
  left: 'right',
  down: 'up',
  right: 'left',
};

/** Cells are numbered row by row. `#` is a wall, `.` a dot and `o` a pellet. */
export interface Plan {
  width: number;
  height: number;
  cells: string;
}

export function planOf(rows: readonly string[]): Plan {
  return { width: rows[0]?.length ?? 0, height: rows.length, cells: rows.join('') };
}

/** Every cell that shows one of the signs. */
export function cellsWith({ cells }: Plan, signs: string): number[] {
  return Array.from(cells, (sign, cell) => (signs.includes(sign) ? cell : -1)).filter(
    (cell) => cell >= 0,
  );
}

export function placeOf({ width }: Plan, cell: number): [x: number, y: number] {
  return [cell % width, Math.floor(cell / width)];
}

/** The next cell that way, unless it is a wall. The sides wrap; top and bottom do not. */
export function neighbour(plan: Plan, cell: number, direction: Direction): number | undefined {
  const [[x, y], [dx, dy]] = [placeOf(plan, cell), VECTORS[direction]];
  const next = (y + dy) * plan.width + ((x + dx + plan.width) % plan.width);
  return (plan.cells[next] ?? '#') === '#' ? undefined : next;
}

export function exits(plan: Plan, cell: number): Direction[] {
  return DIRECTIONS.filter((direction) => neighbour(plan, cell, direction) !== undefined);
}

/** The steps to every cell that can be reached without entering a blocked one. */
export function distances(
  plan: Plan,
  from: number,
  blocked: readonly number[] = [],
): Map<number, number> {
  const steps = new Map([[from, 0]]);
  for (const [cell, count] of steps) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(plan, cell, direction);
      if (next !== undefined && !steps.has(next) && !blocked.includes(next))
        steps.set(next, count + 1);
    }
  }
  return steps;
}
