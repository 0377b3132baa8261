import { create } from 'zustand';
import { begin, tick, type WordMaze, type WordMazeEvent } from '../rules/maze/word-maze.ts';
import { createArcade, type Arcade } from './arcade.ts';
import { dealWord } from './dealer.ts';
import { choiceOf } from './library.ts';
import { useSettings } from './settings.ts';
import type { Turn } from './table.ts';

export const wordMaze: Arcade<WordMaze, WordMazeEvent> = createArcade('wordMaze', tick);

export const useWordMaze = create<{ turn: Turn; failed: boolean }>(() => ({
  turn: { number: 0, events: [] },
  failed: false,
}));

export function showTurn(events: Turn['events']): void {
  useWordMaze.setState(({ turn }) => ({
    turn: { number: turn.number + 1, events },
    failed: false,
  }));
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
