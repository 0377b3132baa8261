import { lazy, startTransition, Suspense, useEffect, useState, type ReactNode } from 'react';
import { PLAY } from '../../messages/play.ts';
import { builtIn, findTheme, useOwnThemes } from '../../stores/library.ts';
import { Icon } from './Icon.tsx';
import { DOWN } from './icons.ts';
import type { ThemeChoice } from './Picker.tsx';
import { useText } from './text.ts';

const Picker = lazy(() => import('./Picker.tsx'));

/** Names the chosen theme and opens the picker. `waiting` says that its turn is still to come. */
export function ThemeButton({ waiting, ...choice }: ThemeChoice & { waiting: boolean }): ReactNode {
  const text = useText(PLAY);
  const [picking, setPicking] = useState(false);
  const { theme } = choice;
  const own = useOwnThemes((themes) => themes?.get(theme ?? '')?.name);
  const name = builtIn(theme)?.name ?? own ?? text.allThemes;

  useEffect(() => {
    if (theme !== null) findTheme(theme).catch(() => {});
  }, [theme]);

  return (
    <>
      <button
        className="button theme-button"
        aria-haspopup="dialog"
        onClick={() => startTransition(() => setPicking(true))}
      >
        <span className="unseen">{text.chooseTheme}: </span>
        <bdi className="name">{waiting ? text.nextTheme(name) : name}</bdi>
        <Icon path={DOWN} />
      </button>
      <Suspense>{picking && <Picker {...choice} onClose={() => setPicking(false)} />}</Suspense>
    </>
  );
}
