import type { Source } from '../rules/hangman/deal.ts';
import type { Round } from '../rules/hangman/round.ts';
import type { LocalSave } from './saving.ts';
import { createTable, playRound, type Game, type Table } from './table.ts';

/** A table for a round that lives inside some larger save, with no rules around it. */
export function singleRound(source: Source, save: LocalSave<Round>): Table<Game> {
  return createTable<Game>({
    save: {
      watch: save.watch,
      write: ({ round }) => save.write(round),
      read() {
        const round = save.read();
        return round && { round, source };
      },
    },
    play: playRound,
  });
}
