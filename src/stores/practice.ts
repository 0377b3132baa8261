import { MEMORIES_SAVE, PRACTICE_SAVE } from '../formats/learning.ts';
import { freshSeed } from '../platform/seed.ts';
import type { Day } from '../rules/days.ts';
import { puzzleOf } from '../rules/hangman/deal.ts';
import {
  knew,
  queueAfter,
  remember,
  standingOf,
  type Item,
  type Practice,
  type Standing,
} from '../rules/hangman/practice.ts';
import { HELPS, newRound, status } from '../rules/hangman/round.ts';
import { findCard, findTheme, mixIn, type Choice } from './library.ts';
import { localSave, shelf } from './saving.ts';
import { useSettings } from './settings.ts';
import { createTable, playRound, type Table } from './table.ts';
import { currentDate } from './today.ts';

const memories = shelf(MEMORIES_SAVE, 'memories');

const table = createTable<Practice>({
  save: localSave(PRACTICE_SAVE, 'practice'),
  play: playRound,
});

export const practice: Table<Practice> = {
  ...table,
  act(action) {
    const before = table.latest();
    table.act(action);
    const { round, source } = table.latest() ?? {};
    if (!before || !round || !source || status(round) === status(before.round)) return;
    void memories.update(source.theme, (known = []) =>
      remember(known, source.word, knew(round), currentDate()),
    );
  },
};

export interface Word extends Item {
  spelling: string;
  standing: Standing;
  due: Day | undefined;
}

export async function wordsOf(choice: Choice): Promise<Word[]> {
  const [themes, all] = await Promise.all([choice.themes(), memories.all()]);
  const today = currentDate();
  const lists = themes.map(async (theme) => {
    const known = new Map(all.get(theme.id)?.map((memory) => [memory.word, memory]));
    return (await theme.load()).map(({ id, word }) => {
      const memory = known.get(id);
      return {
        theme: theme.id,
        word: id,
        spelling: word,
        standing: standingOf(memory, today),
        due: memory?.due,
      };
    });
  });
  return (await Promise.all(lists)).flat();
}

/** Starts on the first of the items that still exists. False if there is none. */
export async function practise(items: readonly Item[]): Promise<boolean> {
  for (const [index, item] of items.entries()) {
    const theme = await findTheme(item.theme);
    const card = theme && (await findCard(theme, item.word));
    if (!theme || !card) continue;
    // The hint is the prompt, so it shows without being asked for.
    const terms = {
      limit: useSettings.getState().limit,
      helps: HELPS.filter((help) => help !== 'hint'),
    };
    const mix = mixIn(theme.language);
    const puzzle = puzzleOf(card, theme, mix.includes(theme) ? mix : [theme]);
    const round = newRound(puzzle, terms, freshSeed());
    table.keep({
      round: { ...round, hinted: true },
      source: { theme: theme.id, name: theme.name, word: card.id, choice: '' },
      queue: items.slice(index + 1).map(({ theme, word }) => ({ theme, word })),
      introduced: card.hint !== '',
    });
    return true;
  }
  return false;
}

/** False when the session is over. */
export async function practiseNext(): Promise<boolean> {
  const game = table.latest();
  return game !== null && (status(game.round) === 'playing' || practise(queueAfter(game)));
}

export function markIntroduced(): void {
  const game = table.latest();
  if (game) table.keep({ ...game, introduced: true });
}
