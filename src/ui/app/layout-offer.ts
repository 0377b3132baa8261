import { endsRound } from '../../rules/round/reducer.ts';
import { usualLayout } from '../../rules/words/usual-layout.ts';
import { dismiss, notify } from '../../stores/notices.ts';
import { readStatistics } from '../../stores/play/statistics.ts';
import { onRoundEvents } from '../../stores/play/turns.ts';
import { changeSettings, chosen, useSettings } from '../../stores/settings.ts';

/** Whoever has played more rounds than this is used to the keys as they are. */
const NEWCOMER_ROUNDS = 3;

/** Offers a newcomer the layout that the browser's language suggests: once, and between two rounds. */
export function offerLayout(): void {
  let between = false;

  async function offer(): Promise<void> {
    const { layout, offered } = useSettings.getState();
    if (offered || chosen('layout') || usualLayout(navigator.language) === layout) return;
    const statistics = await readStatistics();
    if (!between || !statistics) return;
    changeSettings({ offered: true });
    if (statistics.games <= NEWCOMER_ROUNDS) notify('layout');
  }

  function withdraw(): void {
    between = false;
    dismiss('layout');
  }

  addEventListener('hashchange', withdraw);
  onRoundEvents((events, { source }) => {
    if (events[0]?.type === 'dealt') return;
    // A word without a theme is a class's or a friend's, and no moment for a question.
    if (!endsRound(events) || source.theme === '') return withdraw();
    between = true;
    void offer();
  });
}
