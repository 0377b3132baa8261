import type { Level } from './entry.ts';
import type { Traits } from './traits.ts';

/** The words of a run from some number of wins on. */
interface Band {
  wins: number;
  levels: Level[];
  /** The least par. Among words that a player knows, a high par marks those with unusual letters. */
  par: number;
  /** Leaves out long words, which a good player reads off a few of their letters. */
  tight?: boolean;
  /** Lets every so many words be any long one, so that runs bring the whole vocabulary. */
  breather?: number;
}

const BANDS: Band[] = [
  { wins: 3, levels: ['junior'], par: 1 },
  { wins: 7, levels: ['junior', 'adult'], par: 3, tight: true, breather: 4 },
  { wins: 9, levels: ['adult', 'rare'], par: 4, tight: true, breather: 4 },
  { wins: 15, levels: ['adult', 'rare'], par: 4, tight: true },
];

/**
 * Whether a word suits a run with so many wins. A short word never does, since it tests luck,
 * and neither does a phrase, which is given away by its many letters.
 */
export function suitsRun({ level, par, shape }: Traits, wins: number): boolean {
  if (shape === 'short' || shape === 'phrase') return false;
  const band = BANDS.findLast((each) => each.wins <= wins);
  if (!band) return level === 'young' && par <= 1;
  if (!band.levels.includes(level)) return false;
  if (band.breather && wins % band.breather === 0) return shape === 'long';
  return par >= band.par && !(band.tight && shape === 'long');
}
