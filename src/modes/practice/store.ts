import { freshSeed } from '../../platform/seed.ts';
import type { Day } from '../../rules/days.ts';
import { puzzleOf } from '../../rules/round/deal.ts';
import { HELPS, newRound, solved, status, underway, untouched } from '../../rules/round/round.ts';
import { writingRound, type WritingAction } from '../../rules/round/writing.ts';
import { sameRef, type WordRef } from '../../rules/words/entry.ts';
import { findTheme, wasEdited, type ThemeChoice } from '../../stores/library/library.ts';
import { findCard, mixIn } from '../../stores/library/listing.ts';
import { createGame, type GameStore } from '../../stores/play/game.ts';
import { useSettings } from '../../stores/settings.ts';
import { databaseSave } from '../../stores/storage/database.ts';
import { localSave } from '../../stores/storage/local.ts';
import { today } from '../../stores/today.ts';
import {
  playPractice,
  remember,
  standingOf,
  wordsLeft,
  type Introduced,
  type Practice,
  type Standing,
  type Task,
} from './rules.ts';
import { MEMORIES_SAVE, PRACTICE_SAVE } from './save.ts';

const memories = databaseSave(MEMORIES_SAVE);

export const practiceGame: GameStore<Practice, Introduced | WritingAction> = createGame({
  save: localSave(PRACTICE_SAVE),
  play: playPractice,
  onRoundEnd({ round, source }) {
    // Guessing a word only prepares for writing it.
    if (!round.writing) return;
    const day = today();
    void memories.change(source.theme, (known = []) =>
      remember(known, source.wordId, solved(round), day),
    );
  },
});

export interface PracticeWord extends WordRef {
  spelling: string;
  standing: Standing;
  due: Day | undefined;
}

/** Null if what has been learnt cannot be read, since every word would pass for new. */
export async function standingsOf(choice: ThemeChoice, day: Day): Promise<PracticeWord[] | null> {
  const { entries, complete } = await memories.read();
  if (!complete) return null;
  const lists = (await choice.themes()).map(async (theme) => {
    const known = new Map(entries.get(theme.id)?.map((memory) => [memory.wordId, memory]));
    return (await theme.load()).map(({ id, word }) => {
      const memory = known.get(id);
      return {
        theme: theme.id,
        wordId: id,
        spelling: word,
        standing: standingOf(memory, day),
        due: memory?.due,
      };
    });
  });
  return (await Promise.all(lists)).flat();
}

/** Loads only the themes that have been practised. */
export async function countDue(choice: ThemeChoice, day: Day): Promise<number> {
  const { entries } = await memories.read();
  const themes = async () => (await choice.themes()).filter(({ id }) => entries.has(id));
  const words = (await standingsOf({ ...choice, themes }, day)) ?? [];
  return words.filter(({ standing }) => standing === 'due').length;
}

/** Starts on the first of the words that still exists. False if there is none. */
async function ask(words: readonly Task[]): Promise<boolean> {
  for (const [index, { theme: themeId, wordId, write }] of words.entries()) {
    const theme = await findTheme(themeId);
    const card = theme && (await findCard(theme, wordId));
    if (!theme || !card) continue;
    const { limit, capitals } = useSettings.getState();
    // The hint is the prompt, so it shows without being asked for.
    const terms = { limit, helps: HELPS.filter((help) => help !== 'hint') };
    const mix = mixIn(theme.language);
    const puzzle = puzzleOf(card, theme, mix.includes(theme) ? mix : [theme]);
    practiceGame.put({
      round: write
        ? writingRound(puzzle, await theme.load(), capitals)
        : { ...newRound(puzzle, terms, freshSeed()), hinted: true },
      source: { theme: theme.id, name: theme.name, wordId, choice: '' },
      queue: words.slice(index + 1),
      introduced: write === true,
    });
    return true;
  }
  return false;
}

/** A running session hands over the words it has begun, and a word that has guesses is finished first. */
export async function startPractice(words: readonly Task[]): Promise<boolean> {
  const game = practiceGame.latest();
  const begun = game ? wordsLeft(game).filter(({ again }) => again) : [];
  const tasks = words.map(
    ({ theme, wordId, write }): Task =>
      begun.find((each) => sameRef(each, { theme, wordId })) ?? { theme, wordId, write },
  );
  const all = [...new Set([...tasks, ...begun])];
  if (!game || !underway(game.round)) return ask(all);
  practiceGame.put({ ...game, queue: all.filter((word) => !sameRef(word, game.source)) });
  return true;
}

/** False when the session is over. */
export async function practiseNext(): Promise<boolean> {
  const game = practiceGame.latest();
  return game !== null && (status(game.round) === 'playing' || ask(wordsLeft(game)));
}

/** Asks a word anew if it was corrected before its first guess. */
export async function followEdits(): Promise<void> {
  const before = practiceGame.latest();
  if (!before || !(await wasEdited(before, async () => [await findTheme(before.source.theme)])))
    return;
  const game = practiceGame.latest();
  if (game && untouched(game.round)) await ask(wordsLeft(game));
}
