import { useEffect } from 'react';
import { idle } from '../../platform/idle.ts';
import { patternOf } from '../../rules/computer/pattern.ts';
import { guessesFor, STRENGTHS } from '../../rules/computer/player.ts';
import type { Day } from '../../rules/days.ts';
import { loadKnowledge } from '../../stores/library/computer.ts';
import { builtIn } from '../../stores/library/listing.ts';
import { collectionOf } from '../../stores/storage/collection.ts';
import { today } from '../../stores/today.ts';
import { duelOn, type Duels, isOpen } from './rules.ts';
import { DUELS_SAVE } from './save.ts';
import { attemptsIn, dailyGame } from './store.ts';

const duels = collectionOf(DUELS_SAVE);

/** Days that were played without a connection, or in an older release, are looked for this far back. */
const CATCH_UP_DAYS = 366;

/** Has the computer play each finished day that it has not played yet, `first` before the others. */
async function catchUp(language: string, first: Day): Promise<void> {
  const { entries, complete } = await duels.read();
  if (!complete) return;
  const earlier = Array.from({ length: CATCH_UP_DAYS }, (_, back) => today() - back);
  for (const days of [[first], earlier.filter((day) => day !== first)]) {
    const played: Duels = {};
    for (const day of days.filter(
      (each) => !entries.get(language)?.[each] && !isOpen(attemptsIn(language), each),
    )) {
      const { round, source } = (await dailyGame(language, day)).latest() ?? {};
      const theme = builtIn(source?.theme);
      if (!round || !theme) continue;
      const { puzzle } = round;
      const knowledge = await loadKnowledge([theme], puzzle);
      played[day] = duelOn(
        round,
        guessesFor(patternOf(puzzle.word, puzzle), knowledge, STRENGTHS.medium),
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
