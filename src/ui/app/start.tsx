import { flushSync } from 'react-dom';
import { loadFonts } from '../../platform/fonts.ts';
import { afterPaint } from '../../platform/idle.ts';
import { useApp } from '../../stores/app.ts';
import { classic } from '../../stores/classic.ts';
import { App } from './App.tsx';
import { connectAppearance } from './appearance.ts';

/** Lets the browser draw the step before, so that no one frame keeps a key waiting long. */
const catchUp = (): Promise<void> => afterPaint().then(afterPaint).then(afterPaint);

async function showNextPart(): Promise<void> {
  await catchUp();
  useApp.setState(({ heldBack }) => ({ heldBack: heldBack.slice(1) }));
}

/** The page's own first paint stays up until there is a round to show in its place. */
export async function start(): Promise<void> {
  // Classic alone comes in steps, and not in a hidden tab, which gets no frames to count them by.
  const inSteps = location.hash.length < 3 && !document.hidden;
  // A newcomer has no type in the cache, and gets the keys in the system's until it arrives.
  // Only on a phone: larger letters would be seen to move.
  const hurry = inSteps && !classic.latest() && innerWidth * innerHeight < 5e5;
  const dressed = connectAppearance();
  const typeset = dressed.then(loadFonts);
  const [{ createRoot }] = await Promise.all([
    import('react-dom/client'),
    hurry ? dressed : typeset,
    classic.settle(),
  ]);
  if (inSteps) useApp.setState({ heldBack: ['scene', 'bar', 'text'] });
  if (hurry) document.body.className = 'without-type';
  flushSync(() => createRoot(document.getElementById('app') ?? document.body).render(<App />));
  if (!inSteps) return;
  await showNextPart();
  if (hurry) {
    await typeset.then(catchUp);
    document.body.className = '';
  }
  await showNextPart();
  await showNextPart();
}
