import { keepOffline } from '../../platform/updates.ts';
import { useApp } from '../../stores/app.ts';
import { notifyOnce } from '../../stores/notices.ts';
import { connectSounds } from '../round/sounds.ts';

/** All that a round can be played without, and that therefore loads after it. */
export function startBackground(): void {
  connectSounds();
  keepOffline((update) => {
    useApp.setState({ update });
    notifyOnce('update');
  });
}
