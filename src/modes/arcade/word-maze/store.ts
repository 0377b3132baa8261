import { create } from 'zustand';
import type { MazeEvent } from '../../../rules/maze/life.ts';
import type { RoundEvent } from '../../../rules/round/reducer.ts';
import { status } from '../../../rules/round/round.ts';
import { isForChildren } from '../../../rules/words/entry.ts';
import {
  choiceOf,
  findTheme,
  narrowedChoice,
  type ThemeChoice,
  wasEdited,
} from '../../../stores/library/library.ts';
import { createArcade, type Arcade, type Frame } from '../maze/store.ts';
import { dealWord } from '../../../engine/dealer.ts';
import { afterTurn, NOT_BEGUN, reportEvents, type TurnState } from '../../../engine/events.ts';
import { changeSettings, choiceFor, useSettings } from '../../../stores/settings.ts';
import { begin, tick, wantsWord, type WordMaze, type WordMazeEvent } from './rules/word-maze.ts';

export type MazeFrame = Frame<WordMaze, WordMazeEvent>;

export const wordMazeGame: Arcade<WordMaze, WordMazeEvent> = createArcade('wordMaze', tick);

export const useWordMaze = create<TurnState>(() => NOT_BEGUN);

function showTurn(events: RoundEvent[]): void {
  useWordMaze.setState((state) => afterTurn(state, events));
}

/** While steering there is no time to think, so only a player who asks for hard words gets those of adults. */
function mazeChoice(): ThemeChoice {
  const choice = choiceOf(choiceFor('wordMaze'));
  return choice.level === 'hard' ? choice : narrowedChoice(choice, isForChildren);
}

let dealing = false;

/** Goes on with the next word, or starts a new game if the last one is over. */
export async function dealIntoMaze(): Promise<void> {
  if (dealing) return;
  dealing = true;
  try {
    const settings = useSettings.getState();
    const { game } = wordMazeGame.store.getState();
    wordMazeGame.load(begin(game, await dealWord(mazeChoice(), game?.source), settings.relaxed));
    showTurn([]);
  } catch (error) {
    useWordMaze.setState({ failure: { error, retry: dealIntoMaze } });
  } finally {
    dealing = false;
  }
}

/** A word that was corrected or deleted while the game waited gives way to another. */
export async function followEdits(): Promise<void> {
  const { game } = wordMazeGame.store.getState();
  if (!game || status(game.round) !== 'playing') return;
  if (await wasEdited(game, async () => [await findTheme(game.source.theme)])) await dealIntoMaze();
}

const isGuess = (event: WordMazeEvent): event is RoundEvent =>
  ['hit', 'miss', 'won', 'lost'].includes(event.type);

/** Deals with a frame's guesses, and returns the events that are the maze's own. */
export function follow({ game, events }: MazeFrame): MazeEvent[] {
  const guesses = events.filter(isGuess);
  if (guesses.length > 0) showTurn(guesses);
  // A word lost to a ghost is no result, since it says nothing of how hard the word is.
  if (guesses.some((event) => 'key' in event))
    reportEvents({ ...game, events: guesses, counts: true, gentle: true });
  if (wantsWord(game)) void dealIntoMaze();
  return events.filter((event): event is MazeEvent => !isGuess(event));
}

export function setRelaxed(relaxed: boolean): void {
  changeSettings({ relaxed });
  wordMazeGame.change((game) => ({ ...game, relaxed }));
}
