import type { Level } from './entry.ts';
import type { Traits } from './traits.ts';

/** The words of a run from some number of wins on. */
interface Band {
  wins: number;
  levels: Level[];
  /** The least par. Among words that a player knows, a high par marks those with unusual letters. */
  par: number;
}

const BANDS: Band[] = [
  { wins: 3, levels: ['junior'], par: 1 },
  { wins: 7, levels: ['junior', 'adult'], par: 3 },
  { wins: 10, levels: ['adult'], par: 4 },
  { wins: 15, levels: ['adult', 'rare'], par: 5 },
  { wins: 19, levels: ['adult', 'rare'], par: 6 },
];

/**
 * Whether a word suits a run with so many wins. A short word never does, since it tests luck,
 * and neither does a phrase, which is given away by its many letters.
 */
export function suitsRun({ level, par, shape }: Traits, wins: number): boolean {
  if (shape !== 'single') return false;
  const band = BANDS.findLast((each) => each.wins <= wins);
  return band ? band.levels.includes(level) && par >= band.par : level === 'young' && par <= 1;
}
