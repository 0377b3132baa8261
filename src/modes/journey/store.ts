import { create } from 'zustand';
import { downloaded } from '../../platform/network.ts';
import { freshSeed } from '../../platform/seed.ts';
import type { Hat } from '../../rules/hats.ts';
import { perKey } from '../../rules/per-key.ts';
import type { AnyAction } from '../../rules/round/plays.ts';
import { builtIn, loadThemesOf, type Listing } from '../../stores/library/listing.ts';
import { createGame, type GameStore } from '../../engine/game.ts';
import { localSave } from '../../stores/storage/local.ts';
import { savedValue, type SavedValue } from '../../stores/storage/saved-value.ts';
import { readRoute, type StagePlan } from './rules/route.ts';
import {
  beginStage,
  stageStatus,
  playStage,
  type StageAction,
  type StageRun,
} from './rules/stage.ts';
import { countStars, hatsFor, mergeStars, starsFor, type Stars } from './rules/stars.ts';
import { STAGE_SAVE, STARS_SAVE } from './save.ts';

export interface Stop extends StagePlan {
  listing: Listing;
}

export async function loadRoute(language: string): Promise<Stop[]> {
  const [file]: [{ default: string }, void] = await Promise.all([
    downloaded(import(`../../themes/${language}/journey.txt?raw`)),
    loadThemesOf(language),
  ]);
  return readRoute(file.default).flatMap((plan) => {
    const listing = builtIn(plan.theme);
    return listing ? { ...plan, listing } : [];
  });
}

export const savedStars: SavedValue<Stars> = savedValue(localSave(STARS_SAVE), {});

/** The hat that the latest stage has won, if it has. */
export const useNewHat = create<Hat | undefined>(() => undefined);

function award(run: StageRun): void {
  if (stageStatus(run) !== 'cleared') return;
  const before = hatsFor(countStars(savedStars.read())).length;
  savedStars.change((stars) => mergeStars(stars, { [run.source.theme]: starsFor(run) }));
  useNewHat.setState(hatsFor(countStars(savedStars.read()))[before], true);
}

export type StageStore = GameStore<StageRun, AnyAction | StageAction>;

export const stageGame = perKey((theme: string): StageStore => {
  const game: StageStore = createGame(
    { move: playStage, counts: true },
    localSave(STAGE_SAVE, theme),
  );
  game.onEvents((_, run) => award(run));
  return game;
});

export function isRunning(theme: string): boolean {
  const run = stageGame(theme).latest();
  return run !== null && stageStatus(run) === 'playing';
}

/** Begins a new try, unless one is running. */
export async function startStage(stop: Stop): Promise<void> {
  if (isRunning(stop.theme)) return;
  const cards = await stop.listing.loadRated();
  const game = stageGame(stop.theme);
  // A second tap, or another tab, may have come in between.
  if (isRunning(stop.theme)) return;
  useNewHat.setState(undefined, true);
  game.put(beginStage(stop, stop.listing, cards, freshSeed(), game.latest()));
}
