import { WORD_LANGUAGES } from '../../languages/index.ts';
import type { ListGame } from '../../rules/game/list.ts';
import { hashOf } from '../../rules/hash.ts';
import { choiceName } from '../../rules/round/deal.ts';
import { misses, status } from '../../rules/round/round.ts';
import { type Twist, TWISTS } from '../../rules/round/twist-kinds.ts';
import type { Twisting } from '../../rules/round/twists.ts';

// A run is the streak with a score.

export const WINS_PER_STEP = 5;
export const DARE_FACTOR = 3;
const FIRST_HINTS = 3;
export const WINS_PER_HINT = 15;
/** What an unused miss earns, and a place that a right Solve fills. */
const UNIT = 10;
const FULL_WORTH = 6 * UNIT;
const WORDS_KEPT = 100;
/** After so many wins a word has only half the lives. No choice of fair words ends an expert's run. */
export const WINS_TO_SUMMIT = 15;

export interface ScoredWord {
  word: string;
  /** Unknown for a word that was won before they were kept. */
  points?: number;
}

/** A run up to the word on screen. That word's points follow from its round, so they are never stored twice. */
export interface Run extends Twisting {
  id: string;
  score: number;
  wins: number;
  /** The latest of them. */
  words: ScoredWord[];
  hintsUsed: number;
  /** The lives that it began with. Set once its words have fewer. */
  limit?: number;
  /** The places that a right Solve filled in the word on screen. */
  solved?: number;
  /** Set if the word on screen is a second try, which pays nothing. */
  retry?: boolean;
  twist?: Twist;
  /** The twist that the player has accepted for the next word. */
  dare?: Twist;
  /** Set once the player has given the run up for other words or another limit. */
  ended?: boolean;
  /** Names the words and the limit that she wants only after this run. */
  postponed?: string;
}

export interface ClassicGame extends ListGame {
  run: Run;
}

export type StoredClassic = Omit<ClassicGame, 'outcomes'>;

export const newRun = (id: string): Run => ({
  id,
  score: 0,
  wins: 0,
  words: [],
  hintsUsed: 0,
  rivals: [],
  waited: 0,
});

/** Whether the words come from all themes at any difficulty. Only such a run climbs, has scarce hints and is ranked. */
export const climbs = (choice: string): boolean =>
  WORD_LANGUAGES.some((language) => choice === choiceName(null, language, 'any'));

export const livesAfter = (wins: number, limit: number): number =>
  wins < WINS_TO_SUMMIT ? limit : Math.ceil(limit / 2);

/** The lives that a run began with, which name its top five. */
export const limitOf = ({ run, round }: StoredClassic): number => run.limit ?? round?.limit ?? 0;

export const multiplierOf = ({ wins }: Run): number => 1 + Math.floor(wins / WINS_PER_STEP);

export const hintsLeft = ({ wins, hintsUsed }: Run): number =>
  FIRST_HINTS + Math.floor(wins / WINS_PER_HINT) - hintsUsed;

/** How the points of the word on screen add up, if it is won as it stands. */
export interface Sum {
  word: number;
  /** Zero or less. */
  misses: number;
  solve: number;
  multiplier: number;
  dare: number;
  total: number;
  /** What a right Solve would add for each blank. */
  perBlank: number;
}

export function sumOf({ run, round }: StoredClassic): Sum {
  const word = run.retry ? 0 : FULL_WORTH;
  const lost = Math.min(UNIT * (round ? misses(round) : 0), FULL_WORTH - UNIT);
  const [solve, multiplier, dare] = [
    UNIT * (run.solved ?? 0),
    multiplierOf(run),
    run.twist ? DARE_FACTOR : 1,
  ];
  return {
    word,
    misses: -lost,
    solve,
    multiplier,
    dare,
    total: word && (word - lost + solve) * multiplier * dare,
    perBlank: word && UNIT * multiplier * dare,
  };
}

export const isWon = ({ round }: StoredClassic): boolean =>
  round !== null && status(round) === 'won';

export const isOver = ({ round, run }: StoredClassic): boolean =>
  run.ended === true || (round !== null && status(round) === 'lost');

/** The run with what has come of the word on screen. */
export function runSoFar(game: StoredClassic): Run {
  const { run, round } = game;
  const hintsUsed = run.hintsUsed + Number(round?.hinted ?? false);
  if (!round || !isWon(game) || run.retry) return { ...run, hintsUsed };
  const points = sumOf(game).total;
  const words = [...run.words, { word: round.puzzle.word, points }].slice(-WORDS_KEPT);
  return { ...run, hintsUsed, score: run.score + points, wins: run.wins + 1, words };
}

/** Whether a climbing run has got past its first word, so that no change may end it unasked. */
export const isAtStake = (game: StoredClassic): boolean =>
  climbs(game.source.choice) && game.run.wins > 0 && !isOver(game);

/** The twist that may be dared after every fifth win. */
export function offeredDare(game: StoredClassic): Twist | undefined {
  const { id, wins } = runSoFar(game);
  if (!isAtStake(game) || !isWon(game) || wins % WINS_PER_STEP > 0) return undefined;
  return TWISTS[(hashOf(id) + wins / WINS_PER_STEP) % TWISTS.length];
}
