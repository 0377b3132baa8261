import type { Content } from '../words/entry.ts';
import { littleRound } from './little.ts';
import { reduce, type Action, type RoundEvent, type Step } from './reducer.ts';
import { newRound, type Play, type Puzzle, type Round, type Terms } from './round.ts';
import { write, writingRound, type WritingAction } from './writing.ts';

export type AnyAction = Action | WritingAction;

export interface PlayTerms extends Terms {
  play?: Play;
  capitals?: boolean;
}

/** A round of the kind that the terms ask for. `among` is all the words of the puzzle's theme. */
export function roundAs(terms: PlayTerms, puzzle: Puzzle, among: readonly Content[]): Round {
  if (terms.play === 'write') return writingRound(puzzle, among, terms.capitals);
  return terms.play === 'little' ? littleRound(puzzle, terms.limit) : newRound(puzzle, terms, 0);
}

const WRITING: AnyAction['type'][] = ['write', 'check', 'pass', 'look', 'cover'];
const isWriting = (action: AnyAction): action is WritingAction => WRITING.includes(action.type);

/** Takes an action to the rules of its kind. */
export function step(round: Round, action: AnyAction): Step {
  if (isWriting(action)) return write(round, action);
  return round.writing ? [round, []] : reduce(round, action);
}

export function playAnyRound<G extends { round: Round }>(
  game: G,
  action: AnyAction,
): [G, RoundEvent[]] {
  const [round, events] = step(game.round, action);
  return [round === game.round ? game : { ...game, round }, events];
}
