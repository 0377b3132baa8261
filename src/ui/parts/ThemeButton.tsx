import { lazy, startTransition, Suspense, useEffect, useState, type ReactNode } from 'react';
import { PLAY } from '../../messages/play.ts';
import { builtIn, findTheme, useOwnThemes } from '../../stores/library.ts';
import { useSettings } from '../../stores/settings.ts';
import type { Game } from '../../stores/table.ts';
import { useChoice } from './chosen.ts';
import { Icon } from './Icon.tsx';
import { DOWN } from './icons.ts';
import type { ThemeChoice } from './Picker.tsx';
import { useText } from './text.ts';

const Picker = lazy(() => import('./Picker.tsx'));

/** Names the chosen theme and opens the picker. The `game` may still be on an earlier choice. */
export function ThemeButton({ game, ...picker }: ThemeChoice & { game?: Game | null }): ReactNode {
  const text = useText(PLAY);
  const [picking, setPicking] = useState(false);
  const { setting = 'theme', underway } = picker;
  const theme = useSettings((settings) => settings[setting]);
  const choice = useChoice(setting);
  const waiting =
    game && (underway || game.round.tried.length > 0) && game.source.choice !== choice;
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
      <Suspense>{picking && <Picker {...picker} onClose={() => setPicking(false)} />}</Suspense>
    </>
  );
}
