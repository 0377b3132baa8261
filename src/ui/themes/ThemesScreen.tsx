import type { ReactNode } from 'react';
import type { Theme } from '../../rules/words/theme.ts';
import { deleteTheme } from '../../stores/library/own-themes.ts';
import { playable } from '../../stores/library/packs.ts';
import { offerUndo } from '../../stores/undo.ts';
import { goTo, useRoute } from '../frame/route.ts';
import { useText } from '../locale/text.ts';
import { useOwnThemeList } from '../picker/own-themes.ts';
import { GuestScreen } from '../round/GuestScreen.tsx';
import { Editor } from './Editor.tsx';
import { ThemeList } from './ThemeList.tsx';
import './themes.css';

/** `#/themes` lists them, `#/themes/<id>` edits one and `#/themes/<id>/play` tries it out. */
export default function ThemesScreen(): ReactNode {
  const text = useText().themes;
  const [, id, action] = useRoute().split('/');
  const own = useOwnThemeList();
  if (!own) return null;

  function remove(theme: Theme): void {
    if (id) goTo('themes', { replace: true });
    offerUndo({
      message: text.deleted(theme.name || text.untitled),
      undo: deleteTheme(theme.id),
      routes: ['themes'],
    });
  }

  const theme = own.themes.find((each) => each.id === id);
  if (!theme) return <ThemeList {...own} missing={Boolean(id)} onDelete={remove} />;
  if (action === 'play' && playable(theme))
    return <GuestScreen edition={JSON.stringify(theme)} theme={theme} />;
  return <Editor key={theme.id} theme={theme} onDelete={remove} />;
}
