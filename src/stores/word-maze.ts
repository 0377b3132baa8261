import { create } from 'zustand';
import type { RoundEvent } from '../rules/hangman/reducer.ts';
import type { MazeEvent } from '../rules/maze/life.ts';
import {
  begin,
  tick,
  wantsWord,
  type WordMaze,
  type WordMazeEvent,
} from '../rules/maze/word-maze.ts';
import { createArcade, type Arcade, type Frame } from './arcade.ts';
import { dealWord } from './dealer.ts';
import { choiceOf } from './library.ts';
import { changeSettings, useSettings } from './settings.ts';
import { afterTurn, NOT_BEGUN, report, type Going } from './table.ts';

export type MazeFrame = Frame<WordMaze, WordMazeEvent>;

export const wordMaze: Arcade<WordMaze, WordMazeEvent> = createArcade('wordMaze', tick);

export const useWordMaze = create<Going>(() => NOT_BEGUN);

function showTurn(events: RoundEvent[]): void {
  useWordMaze.setState((state) => afterTurn(state, events));
}

let dealing = false;

/** Goes on with the next word, or starts a new game if the last one is over. */
export async function dealIntoMaze(): Promise<void> {
  if (dealing) return;
  dealing = true;
  try {
    const settings = useSettings.getState();
    const { game } = wordMaze.store.getState();
    wordMaze.load(begin(game, await dealWord(choiceOf(settings), game?.source), settings.relaxed));
    showTurn([]);
  } catch {
    useWordMaze.setState({ failed: true });
  } finally {
    dealing = false;
  }
}

const isGuess = (event: WordMazeEvent): event is RoundEvent =>
  ['hit', 'miss', 'won', 'lost'].includes(event.type);

/** Deals with a frame's guesses, and returns the events that are the maze's own. */
export function follow({ game, events }: MazeFrame): MazeEvent[] {
  const guesses = events.filter(isGuess);
  if (guesses.length > 0) showTurn(guesses);
  // A word lost to a ghost is no result, since it says nothing of how hard the word is.
  if (guesses.some((event) => 'key' in event)) report(guesses, game, true);
  if (wantsWord(game)) void dealIntoMaze();
  return events.filter((event): event is MazeEvent => !isGuess(event));
}

export function setRelaxed(relaxed: boolean): void {
  changeSettings({ relaxed });
  wordMaze.change((game) => ({ ...game, relaxed }));
}
