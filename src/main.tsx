import './skins/modern/tokens.css';
import './ui/parts/base.css';
import { createRoot } from 'react-dom/client';
import { idle } from './platform/idle.ts';
import { watchApp } from './stores/app.ts';
import { classic } from './stores/classic.ts';
import { App } from './ui/app/App.tsx';
import { connectAppearance } from './ui/app/appearance.ts';

const dealt = classic.settle();
watchApp();
const dressed = connectAppearance();
// The page's own first paint stays up until there is a whole round to show in its place.
void Promise.all([dressed, dealt]).then(() => {
  createRoot(document.getElementById('app') ?? document.body).render(<App />);
});

dealt
  .then(idle)
  .then(() => import('./ui/app/background.ts'))
  .then(({ startBackground }) => startBackground())
  .catch((error: unknown) => console.warn('Playing on without sound and offline use.', error));
