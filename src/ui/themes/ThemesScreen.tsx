import { lazy, type ReactNode } from 'react';
import { downloaded } from '../../platform/network.ts';
import { folderIn } from '../../rules/words/folders.ts';
import { playable } from '../../stores/library/packs.ts';
import { useRoute } from '../frame/route.ts';
import { WithPresets } from '../frame/WithPresets.tsx';
import { useOwnThemeList } from '../picker/own-themes.ts';
import { GuestScreen } from '../round/GuestScreen.tsx';
import { Editor } from './Editor.tsx';
import { ThemeList } from './ThemeList.tsx';
import './themes.css';

const PaperScreen = lazy(() => downloaded(import('../paper/PaperScreen.tsx')));

/**
 * `#/themes` lists them and `#/themes/<id>` edits a theme or lists a folder. Below that, `play` tries
 * it out and `print` makes worksheets.
 */
export default function ThemesScreen(): ReactNode {
  const [, id = '', action] = useRoute().split('/');
  const own = useOwnThemeList();
  if (!own) return null;
  if (action === 'print') return <PaperScreen id={id} />;

  const theme = own.themes.find((each) => each.id === id);
  const chosen = theme
    ? [theme]
    : own.themes.filter(({ folder }) => folder && folder === folderIn(id));
  const folder = chosen[0]?.folder ?? '';
  if (action === 'play' && chosen.some(playable)) {
    const themes = chosen.filter(playable);
    return (
      <WithPresets theme={id}>
        <GuestScreen
          name={theme?.name ?? folder}
          edition={JSON.stringify(themes)}
          themes={themes}
        />
      </WithPresets>
    );
  }
  if (theme) return <Editor key={id} theme={theme} />;
  return <ThemeList key={folder} {...own} folder={folder} missing={id !== '' && !folder} />;
}
