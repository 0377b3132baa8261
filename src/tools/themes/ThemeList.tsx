import { type ReactNode, useDeferredValue, useEffect, useEffectEvent, useState } from 'react';
import { freshId } from '../../platform/id.ts';
import { watchLaunches } from '../../platform/offline/launch.ts';
import { isUnused, type NewTheme, type OwnTheme } from '../../rules/words/editing.ts';
import { foldersOf } from '../../rules/words/folders.ts';
import { matcherFor } from '../../rules/words/search.ts';
import { isFound, replaceThemes } from '../../stores/library/own-themes.ts';
import { useSettings } from '../../stores/settings.ts';
import { offerUndo } from '../../stores/undo.ts';
import { ScrollingScreen } from '../../ui/frame/ScrollingScreen.tsx';
import { goTo } from '../../ui/frame/address.ts';
import { useKeptState } from '../../ui/frame/kept-state.ts';
import { hrefTo, routeTo } from '../../ui/frame/routes.ts';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { BACK, BULB, PLUS, PRINTER, UPLOAD } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { OwnThemesError } from '../../ui/picker/OwnThemesError.tsx';
import { Button, LinkButton } from '../../ui/widgets/Button.tsx';
import { SceneHead } from '../../ui/widgets/SceneHead.tsx';
import { BackupStatus, DataCard } from '../sharing/Backup.tsx';
import { HomeScreenAdvice, useInstallFirst } from '../sharing/HomeScreen.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { FolderActions } from './FolderActions.tsx';
import { TopicDialog } from './TopicDialog.tsx';
import { useImport } from './import/useImport.tsx';
import { addPhotoWords } from './media/photos.ts';
import { keepAndEdit, listRoute } from './routes.ts';
import { FolderRow, ThemeRow } from './ThemeRows.tsx';

/** With fewer themes than this there is nothing to search. */
const SEARCHABLE = 4;

interface Props {
  themes: OwnTheme[];
  /** The folder that is open; empty for the top. */
  folder: string;
  /** Whether the address asked for a theme or folder that is not here. */
  missing: boolean;
  /** False if the themes could not be read. */
  complete: boolean;
}

export function ThemeList({ themes: all, folder, missing, complete }: Props): ReactNode {
  const messages = useText();
  const { themes: text, menus, paper, importing: importText } = messages;
  const wordLanguage = useSettings((settings) => settings.wordLanguage);
  // A closed tab may have left one behind. It becomes the next new theme.
  const unused = all.find((theme) => isUnused(theme, text.untitled));
  const themes = all.filter((theme) => !isUnused(theme, text.untitled));
  const [query, setQuery] = useKeptState(listRoute(folder), '');
  const wanted = useDeferredValue(query).trim();
  const [browsing, setBrowsing] = useState(false);
  const importing = useImport({
    themes,
    folder,
    take: (arriving) => void take(arriving),
    takePhotos: (files) => void create().then((id) => addPhotoWords(id, files, messages)),
  });
  const install = useInstallFirst(themes.length > 0);
  const launch = useEffectEvent((input: File[] | string) => importing.start(input));

  useEffect(() => watchLaunches(launch), []);

  async function take(arriving: NewTheme[]): Promise<void> {
    setQuery('');
    const takeBack = await replaceThemes(arriving);
    if (!takeBack) return;
    const [first, second] = arriving;
    const route = second ? listRoute(second.folder) : routeTo('theme', first?.id ?? '');
    const old = themes.find(({ id }) => id === first?.id);
    const message = second
      ? text.imported(importText.themes(arriving.length))
      : old && text.replaced(old.name);
    const undo = () => {
      if (second && !old) goTo(listRoute(folder), { replace: true });
      return takeBack();
    };
    // Only a replacement destroys anything, so only its way back is offered elsewhere too.
    if (message) offerUndo({ message, undo, routes: old ? [listRoute(folder), route] : [route] });
    goTo(route);
  }

  /** Resolves to the new theme's id. */
  async function create(): Promise<string> {
    setQuery('');
    const empty = { icon: '', mix: true, articles: false, words: [], folder };
    const theme =
      unused?.folder === folder
        ? unused
        : { id: freshId(), name: text.untitled, language: wordLanguage, ...empty };
    await keepAndEdit(theme);
    return theme.id;
  }

  const within = (name: string) => themes.filter((theme) => theme.folder === name);
  const scope = folder ? within(folder) : themes;
  const found = wanted ? scope.filter((theme) => isFound(theme, matcherFor(wanted))) : scope;
  const rows = (pinned: boolean) =>
    found
      .filter((theme) => theme.pinned === pinned && (pinned || wanted || theme.folder === folder))
      .map((theme) => <ThemeRow key={theme.id} theme={theme} located={!folder} />);
  const folders = folder || wanted ? [] : foldersOf(themes);

  return (
    <ScrollingScreen title={folder || menus.screens.themes.name} className="theme-list">
      <OwnThemesError />
      {missing && complete && <p className="warning">{text.gone}</p>}
      {folder && (
        <div className="editor-head">
          <LinkButton icon={BACK} href={hrefTo('themes')} aria-label={text.allThemes}>
            <span>{text.allThemes}</span>
          </LinkButton>
          <FolderActions folder={folder} themes={scope} />
        </div>
      )}
      <SceneHead scene="library" title={complete && themes.length === 0 && text.empty}>
        {complete && themes.length === 0 && <p>{text.emptyAdvice}</p>}
        <div className="starts">
          <Button
            primary={!folder}
            icon={PLUS}
            label={text.create}
            onClick={install.before(() => void create())}
          />
          <Button
            icon={BULB}
            label={text.fromTopic}
            onClick={install.before(() => setBrowsing(true))}
          />
          <Button
            icon={UPLOAD}
            label={text.importList}
            onClick={install.before(() => importing.start())}
          />
          {!folder && (
            <LinkButton icon={PRINTER} label={paper.action} href={hrefTo('worksheets', '')} />
          )}
        </div>
      </SceneHead>
      {(scope.length >= SEARCHABLE || query) && (
        <Field
          type="search"
          label={text.searchThemes}
          placeholder={text.searchThemes}
          value={query}
          onChange={setQuery}
        />
      )}
      {complete && !folder && <HomeScreenAdvice hasData={themes.length > 0} />}

      {found.length > 0 && (
        <ul className="own-themes">
          {[
            ...rows(true),
            ...folders.map((name) => (
              <FolderRow key={`/${name}`} folder={name} themes={within(name)} />
            )),
            ...rows(false),
          ]}
        </ul>
      )}
      <output className={wanted && found.length === 0 ? 'note' : 'unseen'}>
        {wanted && (found.length === 0 ? text.noThemeMatches : importText.themes(found.length))}
      </output>
      {!folder && <DataCard>{(themes.length > 0 || !complete) && <BackupStatus />}</DataCard>}
      <UndoOffer />
      {importing.view}
      {browsing && <TopicDialog folder={folder} onClose={() => setBrowsing(false)} />}
      {install.dialog}
    </ScrollingScreen>
  );
}
