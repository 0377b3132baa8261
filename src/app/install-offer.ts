import { onRoundEvents } from '../engine/events.ts';
import { readNote, writeNote } from '../platform/storage/device-notes.ts';
import { installsByHand } from '../platform/ios.ts';
import { endsRound } from '../rules/round/reducer.ts';
import { useApp } from '../stores/app.ts';
import { readStatistics } from '../stores/history/results.ts';
import { dismiss, notify, useNotices } from '../stores/notices.ts';

/** By then it is worth a place on the player's home screen. */
const ROUNDS = 5;

/** Offers installing once, after a few rounds and between two of them. */
export function offerInstalling(): void {
  let between = false;

  async function offer(): Promise<void> {
    if (readNote('offered') || !(useApp.getState().install ?? installsByHand())) return;
    const statistics = await readStatistics();
    const quiet = useNotices.getState().length === 0;
    if (between && quiet && statistics && statistics.games >= ROUNDS && writeNote('offered', 1))
      notify('install');
  }

  function withdraw(): void {
    between = false;
    dismiss('install');
  }

  addEventListener('hashchange', withdraw);
  onRoundEvents(({ events, counts }) => {
    if (!endsRound(events) || !counts) return withdraw();
    between = true;
    void offer();
  });
}
