import { Fragment, useState, type ReactNode } from 'react';
import { freshId } from '../../platform/id.ts';
import type { Theme } from '../../rules/words/theme.ts';
import { BUILT_IN, themesIn, type Listing } from '../../stores/library/listing.ts';
import { replaceOwnTheme } from '../../stores/library/own-themes.ts';
import { copyOf } from '../../stores/library/packs.ts';
import { useSettings } from '../../stores/settings.ts';
import { offerUndo } from '../../stores/undo.ts';
import { useAttempt } from '../frame/attempt.tsx';
import { goTo } from '../frame/route.ts';
import { TopBar } from '../frame/TopBar.tsx';
import { Undo } from '../frame/Undo.tsx';
import { Icon } from '../icons/Icon.tsx';
import { CHAIN, COPY, LIST, PLUS, UPLOAD } from '../icons/icons.ts';
import { themeIcon } from '../icons/theme-icons.ts';
import { nameOfLanguage } from '../locale/language-names.tsx';
import { useText } from '../locale/text.ts';
import { OwnThemesError } from '../picker/OwnThemesError.tsx';
import { Backup } from '../sharing/Backup.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { Empty } from '../widgets/Empty.tsx';
import { Actions, keepAndEdit } from './Actions.tsx';
import { useImport } from './import/useImport.tsx';
import { OpenLink } from './OpenLink.tsx';

function BuiltIns({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText().themes;
  const { language, wordLanguage } = useSettings();
  const tags = new Set([wordLanguage, ...BUILT_IN.map((theme) => theme.language)]);

  const { attempt } = useAttempt();

  async function copy(theme: Listing): Promise<void> {
    await keepAndEdit({ ...(await copyOf(theme, freshId())), name: text.copyOf(theme.name) });
  }

  return (
    <Dialog title={text.copyBuiltIn} className="wide" onClose={onClose}>
      {[...tags].map((tag) => (
        <Fragment key={tag}>
          <h3>{nameOfLanguage(tag, language)}</h3>
          <ul className="built-ins" lang={tag}>
            {themesIn(tag)
              .toSorted((a, b) => a.name.localeCompare(b.name))
              .map((theme) => (
                <li key={theme.id}>
                  <button className="button" onClick={() => attempt(() => copy(theme))}>
                    <Icon path={themeIcon(theme.icon)} />
                    {theme.name}
                  </button>
                </li>
              ))}
          </ul>
        </Fragment>
      ))}
    </Dialog>
  );
}

interface Props {
  themes: Theme[];
  /** Whether the address asked for a theme that is not here. */
  missing: boolean;
  /** False if the themes could not be read. */
  complete: boolean;
  onDelete: (theme: Theme) => void;
}

export function ThemeList({ themes, missing, complete, onDelete }: Props): ReactNode {
  const text = useText().themes;
  const menus = useText().menus;
  const { language, wordLanguage } = useSettings();
  const [dialog, setDialog] = useState<'link' | 'copy'>();
  const importing = useImport({ themes, take: (theme) => void take(theme) });

  async function take(theme: Theme): Promise<void> {
    const old = themes.find(({ id }) => id === theme.id);
    if (!old) return keepAndEdit(theme);
    const undo = await replaceOwnTheme(theme);
    offerUndo({ message: text.replaced(old.name), undo, routes: ['themes', `themes/${old.id}`] });
    goTo(`themes/${old.id}`);
  }

  function create(): void {
    const blank = { icon: '', mix: true, articles: false, words: [] };
    void keepAndEdit({ id: freshId(), name: text.create, language: wordLanguage, ...blank });
  }

  const starts: [string, string, () => void][] = [
    [PLUS, text.create, create],
    [UPLOAD, text.importList, () => importing.start()],
    [COPY, text.copyBuiltIn, () => setDialog('copy')],
    [CHAIN, text.openLink, () => setDialog('link')],
  ];

  return (
    <>
      <TopBar title={menus.screens.themes.name} />
      <main className="page">
        <OwnThemesError />
        {missing && complete && <p className="warning">{text.gone}</p>}
        <div className="starts">
          {starts.map(([icon, name, start], index) => (
            <button
              key={icon}
              className={index === 0 ? 'button primary' : 'button'}
              onClick={start}
            >
              <Icon path={icon} />
              {name}
            </button>
          ))}
        </div>
        {complete && themes.length === 0 && (
          <Empty icon={LIST} title={text.empty} advice={text.emptyAdvice} />
        )}
        {themes.map((theme) => (
          <section key={theme.id} className="card own-theme">
            <a href={`#/themes/${theme.id}`}>
              <Icon path={themeIcon(theme.icon)} />
              <h2 dir="auto">{theme.name || text.untitled}</h2>
              <span className="note">
                {menus.words(theme.words.length)} · {nameOfLanguage(theme.language, language)} ·{' '}
                <u>{text.edit}</u>
              </span>
            </a>
            <Actions theme={theme} onDelete={onDelete} />
          </section>
        ))}
        <Backup />
        <Undo />
        {importing.view}
        {dialog === 'link' && <OpenLink onClose={() => setDialog(undefined)} />}
        {dialog === 'copy' && <BuiltIns onClose={() => setDialog(undefined)} />}
      </main>
    </>
  );
}
