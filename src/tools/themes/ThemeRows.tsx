import { useId, type ReactNode } from 'react';
import type { OwnTheme } from '../../rules/words/editing.ts';
import { useSettings } from '../../stores/settings.ts';
import { hrefTo } from '../../ui/frame/routes.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { FOLDER, ONWARD, PIN } from '../../ui/icons/icons.ts';
import { themeIcon } from '../../ui/icons/theme-icons.ts';
import { nameOfLanguage } from '../../ui/locale/language-names.tsx';
import { useText } from '../../ui/locale/text.ts';
import { Vignette } from '../../ui/widgets/Vignette.tsx';
import { Actions } from './Actions.tsx';
import { listRoute } from './routes.ts';

/** `located` adds the name of its folder. */
export function ThemeRow({ theme, located }: { theme: OwnTheme; located: boolean }): ReactNode {
  const { themes: text, menus } = useText();
  const language = useSettings((settings) => settings.language);
  const heading = useId();
  const facts = [
    theme.pinned && text.pinned,
    menus.words(theme.words.length),
    (located && theme.folder) || nameOfLanguage(theme.language, language),
  ];
  return (
    <li className="own-theme" data-pinned={theme.pinned} aria-labelledby={heading}>
      <a href={hrefTo('theme', theme.id)}>
        <Vignette scene={theme.scene} icon={theme.pinned ? PIN : themeIcon(theme.icon)} />
        <h2 id={heading} dir="auto">
          {theme.name || text.untitled}
        </h2>
        <span className="note">{facts.filter(Boolean).join(' · ')}</span>
      </a>
      <Actions theme={theme} />
    </li>
  );
}

export function FolderRow({ folder, themes }: { folder: string; themes: OwnTheme[] }): ReactNode {
  const { themes: text, importing } = useText();
  return (
    <li className="own-theme own-folder">
      <a href={`#/${listRoute(folder)}`}>
        <Vignette scene="library" icon={FOLDER} />
        <h2 dir="auto">{folder}</h2>
        <span className="note">
          {text.folder} · {importing.themes(themes.length)}
        </span>
        <Icon path={ONWARD} />
      </a>
    </li>
  );
}
