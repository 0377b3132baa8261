import { openers } from 'virtual:page';
import { UNCOUNTED_SAVE } from '../../../formats/saves/records.ts';
import { locate, seal, type Save } from '../../../formats/saves/save.ts';
import type { Settings } from '../../../formats/saves/settings.ts';
import { CLASSIC_SAVE } from '../../../modes/classic/save.ts';
import { readLocal, writeLocal } from '../../../platform/local.ts';
import { freshSeed } from '../../../platform/seed.ts';
import { pick } from '../../../rules/random.ts';
import { choiceName } from '../../../rules/round/deal.ts';
import { endsRound, guessLetter, type RoundEvent } from '../../../rules/round/reducer.ts';
import { HELPS, newRound, underway, untouched } from '../../../rules/round/round.ts';
import { afterStep, type StreakGame } from '../../../rules/round/streak.ts';
import { finishedRound } from '../../../rules/finished.ts';
import { characters, LATIN } from '../../../rules/words/letters.ts';

/** A theme's id and name, the keys beyond A to Z, and a handful of words, each after its id. */
export type Opener = [id: string, name: string, keys: string, words: string[]];

/** Works on the save alone, which is all that the app takes over. Throws if that cannot be done. */
function change<T>(save: Save<T>, next: (data: T | undefined) => T | undefined): T | undefined {
  const { key, data, setAside } = locate(save, save.key, readLocal);
  // Only the app can tell the player that something was set aside.
  if (setAside) throw new Error(setAside);
  const changed = next(data);
  if (changed !== undefined && changed !== data) writeLocal(key, seal(save, changed));
  return changed;
}

function deal({ theme, wordLanguage: language, level, limit }: Settings): StreakGame | undefined {
  const [id = '', name = '', more = '', words = []] = openers[language] ?? [];
  const [entry, random] = pick(freshSeed(), words);
  if (!entry || theme !== null || level !== 'any') return undefined;
  const [wordId = '', word = ''] = entry.split(' ');
  const source = { theme: id, name, wordId, choice: choiceName(theme, language, level) };
  const puzzle = {
    word,
    hint: '',
    language,
    articles: false,
    keys: [...LATIN, ...characters(more)],
  };
  const round = newRound(puzzle, { limit, helps: [...HELPS] }, random);
  return { round, source, streak: 0, best: 0 };
}

export interface FirstRound {
  game: StreakGame;
  newcomer: boolean;
}

/** The saved round, or a newcomer's first, provided that the app will go on with just that one. */
export function openFirstRound(settings: Settings): FirstRound | undefined {
  try {
    let dealt: StreakGame | undefined;
    const game = change(CLASSIC_SAVE, (saved) => saved ?? (dealt = deal(settings)));
    if (!game || game.round.draft) return undefined;
    const current =
      game.source.choice === choiceName(settings.theme, settings.wordLanguage, settings.level);
    const stays = underway(game.round) || (current && untouched(game.round));
    return stays ? { game, newcomer: game === dealt } : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing if the guess could not be saved, since it would be gone when the app takes over. */
export function guess(letter: string): StreakGame | undefined {
  let game: StreakGame | undefined;
  try {
    let events: RoundEvent[] = [];
    game = change(
      CLASSIC_SAVE,
      (saved) => saved && ([, events] = afterStep(saved, guessLetter(saved.round, letter)))[0],
    );
    if (game && endsRound(events)) {
      const result = finishedRound(game.round, game.source, Date.now());
      change(UNCOUNTED_SAVE, (waiting = []) => [...waiting, result]);
    }
  } catch {}
  return game;
}
