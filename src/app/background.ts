import { readKeys } from '../platform/storage/database.ts';
import { readNote, writeNote } from '../platform/storage/device-notes.ts';
import { isOnHomeScreen } from '../platform/ios.ts';
import { keepOffline } from '../platform/offline/updates.ts';
import { useApp } from '../stores/app.ts';
import { deleteUnusedMedia } from '../stores/library/media.ts';
import { dismiss, notify, notifyOnce } from '../stores/notices.ts';
import { useSettings } from '../stores/settings.ts';
import { archiveFinished } from '../stores/storage/making-room.ts';
import { connectSounds } from '../engine/sounds.ts';
import { connectVoice } from '../engine/voice.ts';
import { loadedCatalogue } from '../stores/storage/opening.ts';
import { drain } from '../stores/storage/outbox.ts';
import { takeInLeftovers } from '../stores/storage/tidying.ts';
import { offerInstalling } from './install-offer.ts';
import { offerLayout } from './layout-offer.ts';

/** An app on an iPhone's Home Screen starts empty, which looks like lost work to someone who used Safari. */
async function offerSafarisData(): Promise<void> {
  const keys = await readKeys().catch(() => []);
  if (!keys.some((key) => /^(theme|class|roster|results)\//.test(key))) notify('from-safari');
  addEventListener('hashchange', () => dismiss('from-safari'), { once: true });
}

/** All that a round can be played without, and that therefore starts after it. */
export function startBackground(): void {
  const takeIn = () => takeInLeftovers().catch(() => {});
  document.addEventListener('visibilitychange', () => void (document.hidden ? drain() : takeIn()));

  connectSounds();
  connectVoice();
  offerLayout();
  if (isOnHomeScreen() && !readNote('greeted') && writeNote('greeted', 1)) void offerSafarisData();
  // It is tried again at the next start.
  takeIn()
    .then(loadedCatalogue)
    .then(({ kinds }) => archiveFinished(kinds))
    .then(deleteUnusedMedia)
    .catch(() => {});
  const { language, wordLanguage, choices } = useSettings.getState();
  offerInstalling();
  void keepOffline({
    languages: [
      ...new Set([
        language,
        wordLanguage,
        ...Object.values(choices).flatMap((choice) => choice?.language ?? []),
      ]),
    ],
    onState: (offline) => useApp.setState({ offline }),
    onUpdate(update) {
      useApp.setState({ update });
      notifyOnce('update');
    },
  });
}
