import './skins/modern/tokens.css';
import './ui/parts/base.css';
import { idle, stayBusyUntil } from './platform/idle.ts';
import { watchApp } from './stores/app.ts';
import { start } from './ui/app/start.tsx';

watchApp();
// Off this module's stack, or open developer tools parse it again to name who loads what.
stayBusyUntil(Promise.resolve().then(start));

idle()
  .then(() => import('./ui/app/background.ts'))
  .then(({ startBackground }) => startBackground())
  .catch((error: unknown) => console.warn('Playing on without sound and offline use.', error));
