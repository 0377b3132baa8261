import { keepOffline } from '../../platform/updates.ts';
import { useApp } from '../../stores/app.ts';
import { notifyOnce } from '../../stores/notices.ts';
import { countResults } from '../../stores/play/results.ts';
import { showLanguage } from '../locale/text.ts';
import { connectSounds } from '../round/sounds.ts';
import { connectVoice } from '../voice/unasked.ts';
import { offerLayout } from './layout-offer.ts';

/** All that a round can be played without, and that therefore loads after it. */
export function startBackground(): void {
  countResults();
  // So that the menu opens without a wait. If it fails, whatever needs the text says so.
  showLanguage().catch(() => {});
  connectSounds();
  connectVoice();
  offerLayout();
  void keepOffline({
    onState: (offline) => useApp.setState({ offline }),
    onUpdate(update) {
      useApp.setState({ update });
      notifyOnce('update');
    },
  });
}
