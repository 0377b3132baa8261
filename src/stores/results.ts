import { markSolved } from '../rules/deck.ts';
import type { Source } from '../rules/hangman/classic.ts';
import { status, type Round } from '../rules/hangman/round.ts';
import { changeProgress } from './records.ts';

export async function record(round: Round, source: Source): Promise<void> {
  if (status(round) === 'won') {
    await changeProgress(source.theme, (progress) => markSolved(progress, source.word));
  }
}
