import { Fragment, useState, type ReactNode } from 'react';
import { MENUS } from '../../messages/menus.ts';
import { THEMES } from '../../messages/themes.ts';
import { freshId } from '../../platform/id.ts';
import type { Theme } from '../../rules/theme.ts';
import { BUILT_IN, themesIn, type Listing } from '../../stores/library.ts';
import { copyOf } from '../../stores/own-themes.ts';
import { useSettings } from '../../stores/settings.ts';
import { Backup } from '../parts/Backup.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Empty } from '../parts/Empty.tsx';
import { Icon } from '../parts/Icon.tsx';
import { nameOfLanguage } from '../parts/LanguageSelect.tsx';
import { CHAIN, COPY, LIST, PLUS, UPLOAD } from '../parts/more-icons.ts';
import { useText } from '../parts/text.ts';
import { themeIcon } from '../parts/theme-icons.ts';
import { TopBar } from '../parts/TopBar.tsx';
import { Undo, type Undoable } from '../parts/Undo.tsx';
import { Actions, keepAndEdit } from './Actions.tsx';
import { useImport } from './import/useImport.tsx';
import { OpenLink } from './OpenLink.tsx';

function BuiltIns({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText(THEMES);
  const { language, wordLanguage } = useSettings();
  const tags = new Set([wordLanguage, ...BUILT_IN.map((theme) => theme.language)]);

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
                  <button className="button" onClick={() => void copy(theme)}>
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
  steps: Undoable[];
  onSteps: (steps: Undoable[]) => void;
  onDelete: (theme: Theme) => void;
}

export function Shelf({ themes, missing, steps, onSteps, onDelete }: Props): ReactNode {
  const text = useText(THEMES);
  const menus = useText(MENUS);
  const { language, wordLanguage } = useSettings();
  const [dialog, setDialog] = useState<'link' | 'copy'>();
  const importing = useImport({ themes, take: (theme) => void keepAndEdit(theme) });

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
        {missing && <p className="warning">{text.gone}</p>}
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
        {themes.length === 0 && <Empty icon={LIST} title={text.empty} advice={text.emptyAdvice} />}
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
        <Undo steps={steps} onChange={onSteps} />
        {importing.view}
        {dialog === 'link' && <OpenLink onClose={() => setDialog(undefined)} />}
        {dialog === 'copy' && <BuiltIns onClose={() => setDialog(undefined)} />}
      </main>
    </>
  );
}
