import { reduce, type Action, type RoundEvent } from '../../../rules/round/reducer.ts';
import { blanks, newRound, status, type Puzzle } from '../../../rules/round/round.ts';
import {
  isOver,
  leaders,
  setterOf,
  sideAfter,
  totals,
  type Match,
  type Play,
  type Standing,
  type Strength,
} from './match.ts';

const MOST_HITS = 3;
const FOR_THE_WORD = 3;
const FOR_THE_SETTER = 5;
const MOST_UNDONE = 25;

export type Move =
  | Action
  | { type: 'word'; puzzle: Puzzle; theme: string; topic: string }
  | { type: 'correct'; side: number; by: number }
  | { type: 'tick' | 'skip' | 'next' | 'withdraw' | 'decide' | 'undo' };

const added = (scores: number[], side: number | null, points: number): number[] =>
  scores.map((score, each) => (each === side ? score + points : score));

function passed(match: Match, play: Play): Play {
  return {
    ...play,
    round: { ...play.round, draft: null },
    turn: sideAfter(match, play.turn),
    hits: 0,
    waited: 0,
  };
}

/** The change, with a way back to how things stood. */
function undoable(match: Match, change: Partial<Standing>): Match {
  const { at, scores, play, deciders } = match;
  const before = {
    at,
    scores,
    deciders,
    play: play && { ...play, waited: 0, round: { ...play.round, draft: null } },
  };
  return { ...match, ...change, history: [...match.history, before].slice(-MOST_UNDONE) };
}

export function computerToMove({ setup, play }: Match): Strength | null {
  return (play && status(play.round) === 'playing' && setup.seats[play.turn]?.computer) || null;
}

function guess(match: Match, before: Play, action: Action): [Match, RoundEvent[]] {
  const [round, events] = reduce(before.round, action);
  if (round === before.round) return [match, events];
  const has = (...types: RoundEvent['type'][]) => events.some(({ type }) => types.includes(type));
  const shown = blanks(before.round).length - blanks(round).length;
  const won = added(before.points, before.turn, shown + (has('won') ? FOR_THE_WORD : 0));
  const points = has('lost') ? added(won, setterOf(match), FOR_THE_SETTER) : won;
  const played = { ...before, round, points, hits: before.hits + Number(has('hit')), waited: 0 };
  const passes =
    status(round) === 'playing' && (has('miss', 'wrong-word') || played.hits === MOST_HITS);
  const play = passes ? passed(match, played) : played;
  // Undo steps over the computer's guesses, which it would only make again.
  const counts = has('hit', 'miss', 'wrong-word', 'won') && !computerToMove(match);
  return [counts ? undoable(match, { play }) : { ...match, play }, events];
}

function withWord(match: Match, { puzzle, theme, topic }: Extract<Move, { type: 'word' }>): Match {
  const { limit, seats } = match.setup;
  const round = newRound(puzzle, { limit, helps: ['hint', 'solve'] }, 0);
  // Each word starts with the next side, which after a setter is the one beside it.
  const turn = sideAfter(match, setterOf(match) ?? match.at - 1 + seats.length);
  return {
    ...match,
    play: { round, theme, topic, turn, hits: 0, waited: 0, points: seats.map(() => 0) },
  };
}

function steer(match: Match, move: Exclude<Move, Action>): Match {
  const { play, history, setup } = match;
  const running = play && status(play.round) === 'playing';
  switch (move.type) {
    case 'word':
      return play || isOver(match) ? match : withWord(match, move);
    case 'undo':
      return history.length > 0
        ? { ...match, ...history.at(-1), history: history.slice(0, -1) }
        : match;
    case 'correct':
      return (totals(match)[move.side] ?? 0) + move.by < 0
        ? match
        : undoable(match, { scores: added(match.scores, move.side, move.by) });
    case 'withdraw':
      // A point that was taken off for this word cannot be taken again.
      return play
        ? undoable(match, { play: null, scores: match.scores.map((score) => Math.max(score, 0)) })
        : match;
    case 'next':
      return play && !running
        ? undoable(match, { at: match.at + 1, scores: totals(match), play: null, deciders: null })
        : match;
    case 'decide':
      return isOver(match) && leaders(match).length > 1
        ? undoable(match, { deciders: leaders(match) })
        : match;
    case 'skip':
      return running ? undoable(match, { play: passed(match, play) }) : match;
    case 'tick':
      if (!running || setup.seconds === 0) return match;
      return play.waited + 1 < setup.seconds
        ? { ...match, play: { ...play, waited: play.waited + 1 } }
        : steer(match, { type: 'skip' });
  }
}

const isAction = (move: Move): move is Action =>
  ['letter', 'help', 'erase', 'submit', 'cancel'].includes(move.type);

/** A move that changes nothing returns the very same match. */
export function playMatch(match: Match, move: Move): [Match, RoundEvent[]] {
  if (!isAction(move)) return [steer(match, move), []];
  return match.play ? guess(match, match.play, move) : [match, []];
}
