import { useEffect } from 'react';
import { idle } from '../../platform/idle.ts';
import type { Day } from '../../rules/days.ts';
import { loadKnowledgeOf } from '../../stores/library/computer.ts';
import { collectionOf } from '../../stores/storage/collection.ts';
import { today } from '../../stores/today.ts';
import { roundIn } from './rules/attempt.ts';
import { isOpen } from './rules/days.ts';
import { duelOn, type Duels, wordsInMind } from './rules/duel.ts';
import { readPuzzle } from './rules/puzzle.ts';
import { DUELS_SAVE } from './save.ts';
import { attemptsIn, dailyGame, puzzlesIn } from './store.ts';

const duels = collectionOf(DUELS_SAVE);

/** Days that were played without a connection, or in an older release, are looked for this far back. */
const CATCH_UP_DAYS = 366;

/** Has the computer play each finished day that it has not played yet, `first` before the others. */
async function catchUp(language: string, first: Day): Promise<void> {
  const { entries, complete } = await duels.read();
  if (!complete) return;
  const earlier = Array.from({ length: CATCH_UP_DAYS }, (_, back) => today() - back);
  const puzzles = (await puzzlesIn(language)).map((line) => readPuzzle(line, language));
  for (const days of [[first], earlier.filter((day) => day !== first)]) {
    const played: Duels = {};
    for (const day of days.filter(
      (each) => !entries.get(language)?.[each] && !isOpen(attemptsIn(language), each),
    )) {
      const game = (await dailyGame(language, day)).latest();
      if (!game) continue;

      played[day] = duelOn(
        game,
        await loadKnowledgeOf(wordsInMind(puzzles, game, day), roundIn(game).puzzle),
      );
      if (day !== first) await idle();
    }
    if (Object.keys(played).length > 0)
      await duels.change(language, { type: 'merge', data: played });
  }
}

/** Plays the computer once the day is over. Without a connection that day may be missing. */
export function useDuels(language: string, day: Day, over: boolean): Duels {
  useEffect(() => void (over && catchUp(language, day).catch(() => {})), [language, day, over]);
  return duels.use()?.entries.get(language) ?? {};
}
