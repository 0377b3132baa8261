import { DUEL_SAVE } from '../formats/duel.ts';
import { CLASSIC_SAVE } from '../formats/saves.ts';
import { NEW_DUEL, roundFor, scored, type Duel, type Secret } from '../rules/hangman/duel.ts';
import { NO_SOURCE } from '../rules/hangman/deal.ts';
import { keptValue, type Kept } from './kept.ts';
import { localSave } from './saving.ts';
import { singleRound } from './single.ts';
import type { Game, Table } from './table.ts';

export const duel: Kept<Duel> = keptValue(DUEL_SAVE, 'duel', NEW_DUEL);

export const duelTable: Table<Game> = singleRound(NO_SOURCE, {
  read: () => duel.read().round ?? undefined,
  write: (round) => duel.change((before) => scored(before, round)),
  watch: duel.watch,
});

const save = localSave(CLASSIC_SAVE, 'challenge');

/** The latest challenge resumes, so that a reload is no second try. */
export function challengeTable(route: string, secret: Secret): Table<Game> {
  const source = { ...NO_SOURCE, choice: route };
  return singleRound(source, {
    read() {
      const saved = save.read();
      return saved?.source.choice === route ? saved.round : roundFor(secret, 6);
    },
    write: (round) => save.write({ round, source, streak: 0, best: 0 }),
    watch: save.watch,
  });
}
