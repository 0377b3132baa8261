import { distances, exits, neighbour } from '../../src/rules/maze/plan.ts';
import { cellUnder } from '../../src/rules/maze/walker.ts';

/** The way to the nearest goal, round the blocked cells and clear of the ghosts if there is one. */
export function wayTo(plan, player, goals, ghosts, blocked = []) {
  const here = cellUnder(plan, player);
  const fears = ghosts.map((ghost) => distances(plan, cellUnder(plan, ghost)));
  const danger = fears.flatMap((steps) =>
    [...steps].filter(([, count]) => count <= 2).map(([cell]) => cell),
  );
  const options = exits(plan, here).flatMap((way) => {
    const next = neighbour(plan, here, way);
    if (blocked.includes(next)) return [];
    const steps = distances(plan, next, [...blocked, ...danger]);
    const nearest = Math.min(500, ...goals.map((goal) => steps.get(goal) ?? 500));
    const room = Math.min(99, ...fears.map((fear) => fear.get(next)));
    return [{ way, cost: danger.includes(next) || nearest === 500 ? 1000 - room : nearest }];
  });
  return options.sort((a, b) => a.cost - b.cost)[0]?.way;
}
