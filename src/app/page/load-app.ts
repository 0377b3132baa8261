import { app, messages } from 'virtual:page';
import { loadFonts } from '../../platform/screen/fonts.ts';
import { element } from './element.ts';

/** What the page says by itself in one language, and the files with the rest of that language's text. */
export interface PageText extends Record<
  'notLoaded' | 'reload' | 'hint' | 'won' | 'flawless' | 'closeCall' | 'lost',
  string
> {
  files: string[];
}

/** Resolves when a style sheet applies. A script is only fetched ahead, for its import to find. */
function request(href: string): Promise<unknown> | undefined {
  const sheet = href.endsWith('.css');
  const link = Object.assign(document.createElement('link'), {
    rel: sheet ? 'stylesheet' : 'modulepreload',
    href,
  });
  document.head.append(link);
  return sheet
    ? new Promise((onload, onerror) => Object.assign(link, { onload, onerror }))
    : undefined;
}

export async function loadApp(
  root: HTMLElement,
  language: string,
  wordLanguage: string,
): Promise<void> {
  const { notLoaded = '', reload = '', files: text = [] } = messages[language] ?? {};
  const files = [...text, ...(app.indexes[wordLanguage] ? [app.indexes[wordLanguage]] : [])];
  // The app finds its themes by these.
  Object.assign(globalThis, { themeIndexes: app.indexes });
  try {
    const loading: Promise<typeof import('../main.tsx')> = import(/* @vite-ignore */ app.entry);
    const [{ start }] = await Promise.all([
      loading,
      loadFonts(),
      ...[...app.files, ...files].map(async (file) => request(`assets/${file}`)),
    ]);
    await start(root);
  } catch (error) {
    const button = element('button', '', reload);
    button.addEventListener('click', () => location.reload());
    const message = element('div', 'page-error', element('p', '', notLoaded), button);
    message.setAttribute('role', 'alert');
    root.append(message);
    console.error(error);
  }
}
