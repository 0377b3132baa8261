import { useState, type ReactNode } from 'react';
import { THEMES } from '../../messages/themes.ts';
import type { Theme } from '../../rules/theme.ts';
import { deleteTheme, keepTheme, playable } from '../../stores/own-themes.ts';
import { useOwn } from '../parts/own-themes.ts';
import { goTo, useRoute } from '../parts/route.ts';
import { useText } from '../parts/text.ts';
import type { Undoable } from '../parts/Undo.tsx';
import { GuestRun } from '../round/GuestRun.tsx';
import { Editor } from './Editor.tsx';
import { Shelf } from './Shelf.tsx';
import './themes.css';

/** `#/themes` lists them, `#/themes/<id>` edits one and `#/themes/<id>/play` tries it out. */
export default function ThemesScreen(): ReactNode {
  const text = useText(THEMES);
  const [, id, action] = useRoute().split('/');
  const themes = useOwn();
  const [steps, setSteps] = useState<Undoable[]>([]);
  if (!themes) return null;

  function remove(theme: Theme): void {
    if (id) goTo('themes', { replace: true });
    void deleteTheme(theme.id);
    setSteps([
      ...steps,
      { message: text.deleted(theme.name || text.untitled), undo: () => keepTheme(theme) },
    ]);
  }

  const theme = themes.find((each) => each.id === id);
  if (!theme)
    return (
      <Shelf
        themes={themes}
        missing={Boolean(id)}
        steps={steps}
        onSteps={setSteps}
        onDelete={remove}
      />
    );
  if (action === 'play' && playable(theme)) {
    return <GuestRun runKey={JSON.stringify(theme)} theme={theme} />;
  }
  return <Editor key={theme.id} theme={theme} onDelete={remove} />;
}
