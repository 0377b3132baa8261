import { openers } from 'virtual:page';
import { CHANGE_SAVE } from '../../formats/saves/change.ts';
import { recording } from '../../formats/saves/records.ts';
import { locate, seal, type Save } from '../../formats/saves/save.ts';
import { choiceIn, type Settings } from '../../formats/saves/settings.ts';
import { builtInLanguage } from '../../languages/index.ts';
import { CLASSIC_SAVE } from '../../modes/classic/save.ts';
import { isAtStake, isOver, newRun, type StoredClassic } from '../../modes/classic/score.ts';
import { readLocal, writeLocal } from '../../platform/storage/local.ts';
import { nameAfter, outboxNames, writeOutbox } from '../../platform/storage/outbox.ts';
import { freshSeed } from '../../platform/seed.ts';
import { afterStep } from '../../rules/game/list.ts';
import { pick } from '../../rules/random.ts';
import { choiceName, puzzleOf, type DealtRound } from '../../rules/round/deal.ts';
import { endsRound, reduce, type Action, type RoundEvent } from '../../rules/round/reducer.ts';
import { HELPS, newRound, underway, untouched } from '../../rules/round/round.ts';
import { finishedRound } from '../../rules/finished.ts';
import type { Card } from '../../rules/words/theme.ts';

/** A handful of words from one theme, with the keys of all themes. */
export interface Opener {
  id: string;
  name: string;
  keys: string[];
  cards: Card[];
}

export type PageGame = StoredClassic & DealtRound;

/** Works on the save alone, which is all that the app takes over. Throws if that cannot be done. */
function change<T>(save: Save<T>, next: (data: T | undefined) => T | undefined): T | undefined {
  const { key, data, setAside } = locate(save, save.key, readLocal);
  // Only the app can tell the player that something was set aside.
  if (setAside) throw new Error(setAside);
  const changed = next(data);
  if (changed !== undefined && changed !== data) writeLocal(key, seal(save, changed));
  return changed;
}

function deal(settings: Settings): StoredClassic | undefined {
  const { theme, language, level } = choiceIn(settings, 'classic');
  const { id = '', name = '', keys = [], cards = [] } = openers[language] ?? {};
  const [card, random] = pick(freshSeed(), cards);
  if (!card || theme !== null || level !== 'any') return undefined;
  const source = { theme: id, name, wordId: card.id, choice: choiceName(theme, language, level) };
  const puzzle = puzzleOf(card, {
    language,
    variety: builtInLanguage(language).locale,
    articles: false,
    keys,
  });
  const round = newRound(puzzle, { limit: settings.limit, helps: [...HELPS] }, random);
  return {
    round,
    source,
    terms: {},
    streak: 0,
    best: 0,
    run: newRun(random.toString(36)),
  };
}

export interface FirstRound {
  game: PageGame;
  newcomer: boolean;
}

/** The saved round, or a newcomer's first, provided that the app will go on with just that one. */
export function openFirstRound(settings: Settings): FirstRound | undefined {
  try {
    let dealt: StoredClassic | undefined;
    const game = change(CLASSIC_SAVE, (saved) => saved ?? (dealt = deal(settings)));
    // Only the app knows a twist's rules.
    if (!game?.round || game.round.draft || game.run.twist) return undefined;
    const { theme, language, level } = choiceIn(settings, 'classic');
    const current = isAtStake(game) || game.source.choice === choiceName(theme, language, level);
    const stays = underway(game.round) || (current && untouched(game.round) && !isOver(game));
    return stays ? { game: { ...game, round: game.round }, newcomer: game === dealt } : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing if the move could not be saved, since it would be gone when the app takes over. */
export function act(action: Action): PageGame | undefined {
  let played: PageGame | undefined;
  try {
    let events: RoundEvent[] = [];
    const game = change(CLASSIC_SAVE, (saved) => {
      if (!saved?.round) return saved;
      // The app adds the word to its list's outcomes when it moves on.
      const [{ outcomes: _, ...next }, happened] = afterStep(
        { ...saved, outcomes: [] },
        reduce(saved.round, action),
      );
      events = happened;
      return next;
    });
    played = game?.round ? { ...game, round: game.round } : undefined;
    if (played && endsRound(events)) {
      const result = finishedRound(played.round, played.source, Date.now());
      writeOutbox(
        nameAfter(outboxNames()),
        seal(CHANGE_SAVE, { at: result.at, ops: recording(result) }),
      );
    }
  } catch {}
  return played;
}
