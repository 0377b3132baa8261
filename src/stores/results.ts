import { RESULTS_SAVE } from '../formats/learning.ts';
import { markSolved } from '../rules/deck.ts';
import type { Source } from '../rules/hangman/deal.ts';
import { misses, status, type Round } from '../rules/hangman/round.ts';
import { statisticsOf, type Statistics } from '../rules/statistics.ts';
import { changeProgress } from './progress.ts';
import { shelf } from './saving.ts';

/** An entry a month, so that adding to ten years costs no more than adding to one. */
const months = shelf(RESULTS_SAVE, 'results');

export async function record(round: Round, { theme, name, word }: Source): Promise<void> {
  if (theme === '') return;
  const now = new Date();
  const won = status(round) === 'won';
  const result = {
    at: now.getTime(),
    theme,
    name,
    word,
    spelling: round.puzzle.word,
    won,
    misses: misses(round),
  };
  await Promise.all([
    months.update(now.toISOString().slice(0, 7), (results = []) => [...results, result]),
    won && changeProgress(theme, (progress) => markSolved(progress, word)),
  ]);
}

export async function readStatistics(): Promise<Statistics> {
  return statisticsOf([...(await months.all()).values()].flat());
}
