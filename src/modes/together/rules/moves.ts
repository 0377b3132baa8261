import { isTooSoon, type Mode, type Tick } from '../../../rules/game/mode.ts';
import { NO_SOURCE, type Deal } from '../../../rules/round/deal.ts';
import { isWriting, type AnyAction } from '../../../rules/round/plays.ts';
import { reduce, type Action, type RoundEvent } from '../../../rules/round/reducer.ts';
import { blanks, newRound, status } from '../../../rules/round/round.ts';
import {
  isOver,
  isTyped,
  leaders,
  setterOf,
  sideAfter,
  totals,
  type Match,
  type Standing,
  type Strength,
  type WordInPlay,
} from './match.ts';

const MOST_HITS = 3;
const FOR_THE_WORD = 3;
const FOR_THE_SETTER = 5;
const MOST_UNDONE = 25;

export interface MatchDeal extends Pick<Deal, 'puzzle' | 'source'>, Pick<WordInPlay, 'remark'> {}

export type Move =
  | AnyAction
  | Tick
  | { type: 'computer'; action: Action }
  | ({ type: 'word' } & MatchDeal)
  | { type: 'correct'; side: number; by: number }
  | { type: 'rename'; side: number; name: string }
  | { type: 'skip' | 'next' | 'withdraw' | 'decide' | 'undo' };

const added = (scores: number[], side: number | null, points: number): number[] =>
  scores.map((score, each) => (each === side ? score + points : score));

function passed(match: Match, play: WordInPlay): WordInPlay {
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

function guess(match: Match, before: WordInPlay, action: Action): [Match, RoundEvent[]] {
  const [round, events] = reduce(before.round, action);
  if (round === before.round) return [match, events];
  const has = (...types: RoundEvent['type'][]) => events.some(({ type }) => types.includes(type));
  const shown = blanks(before.round).length - blanks(round).length;
  const won = added(before.points, before.turn, shown + (has('won') ? FOR_THE_WORD : 0));
  const points = has('lost') ? added(won, setterOf(match), FOR_THE_SETTER) : won;
  const played = {
    ...before,
    round,
    points,
    hits: before.hits + Number(has('hit')),
    waited: has('hit') ? 0 : before.waited,
  };
  const passes =
    status(round) === 'playing' && (has('miss', 'wrong-word') || played.hits === MOST_HITS);
  const play = passes ? passed(match, played) : played;
  // Undo steps over the computer's guesses, which it would only make again.
  const counts = has('hit', 'miss', 'wrong-word', 'won') && !computerToMove(match);
  return [counts ? undoable(match, { play }) : { ...match, play }, events];
}

function withWord(match: Match, { puzzle, source, remark }: MatchDeal): Match {
  const { theme, wordId, name: topic } = source;
  const { limit, seats } = match.setup;
  const round = newRound(puzzle, { limit, helps: ['hint', 'solve'] }, 0);
  // Each word starts with the next side, which after a setter is the one beside it.
  const turn = sideAfter(match, setterOf(match) ?? match.at - 1 + seats.length);
  return {
    ...match,
    dealt: theme ? [...(remark === 'repeats' ? [] : match.dealt), { theme, wordId }] : match.dealt,
    play: {
      round,
      theme,
      topic,
      ...(remark && { remark }),
      turn,
      hits: 0,
      waited: 0,
      points: seats.map(() => 0),
    },
  };
}

function steer(match: Match, move: Exclude<Move, AnyAction | { type: 'computer' }>): Match {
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
    case 'rename': {
      const seats = setup.seats.map((seat, side) =>
        side === move.side ? { ...seat, name: move.name } : seat,
      );
      return { ...match, setup: { ...setup, seats } };
    }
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
    case 'tick': {
      if (!running || setup.seconds === 0 || isTooSoon(move, play.tickedAt)) return match;
      const ticked = { ...match, play: { ...play, tickedAt: move.at, waited: play.waited + 1 } };
      return ticked.play.waited < setup.seconds ? ticked : steer(ticked, { type: 'skip' });
    }
  }
}

const isAction = (move: Move): move is Action =>
  ['letter', 'help', 'erase', 'submit', 'cancel'].includes(move.type);

/** A move that changes nothing returns the very same match. */
export function playMatch(match: Match, move: Move): [Match, RoundEvent[]] {
  if (isWriting(move)) return [match, []];
  if (isAction(move) || move.type === 'computer') {
    const [byComputer, action] = move.type === 'computer' ? [true, move.action] : [false, move];
    // While the computer thinks, nobody guesses for it.
    return match.play && byComputer === Boolean(computerToMove(match))
      ? guess(match, match.play, action)
      : [match, []];
  }
  const next = steer(match, move);
  if (next === match) return [match, []];
  if (move.type === 'word') return [next, [{ type: 'dealt', again: false }]];
  const cause = (['tick', 'skip', 'undo'] as const).find((each) => each === move.type);
  // A second that only passes is no turn.
  return [next, cause && !next.play?.waited ? [{ type: 'passed', cause }] : []];
}

export const needsDeal = (match: Match): boolean =>
  !match.play && !isOver(match) && !isTyped(match);

export const TOGETHER: Mode<Match, Move, MatchDeal> = {
  move: playMatch,
  counts: false,
  needsWord: needsDeal,
  begin(match, deal) {
    if (!match) throw new Error('A game begins with its set-up.');
    return withWord(match, deal);
  },
  showing: ({ play, terms }) => ({
    round: play?.round ?? null,
    source: { ...NO_SOURCE, theme: play?.theme ?? '', name: play?.topic ?? '' },
    terms,
  }),
};
