import { type ReactNode, useState } from 'react';
import { ORIGINAL_POOL } from '../../formats/saves/settings.ts';
import { freshId } from '../../platform/id.ts';
import { builtIn } from '../../stores/library/listing.ts';
import { copyOf } from '../../stores/library/packs.ts';
import { useSettings } from '../../stores/settings.ts';
import { useAttempt } from '../../ui/frame/attempt.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { themeIcon } from '../../ui/icons/theme-icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Topics, useFoundTopics } from '../../ui/picker/Topics.tsx';
import { WordLanguage } from '../../ui/picker/WordLanguage.tsx';
import { useThemesIn } from '../../ui/picker/built-in.ts';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { keepAndEdit } from './routes.ts';

/** Makes a theme of the player's own from a built-in topic or theme. */
export function TopicDialog({
  folder,
  onClose,
}: {
  folder: string;
  onClose: () => void;
}): ReactNode {
  const { themes: text, menus } = useText();
  const [language, setLanguage] = useState(useSettings.getState().wordLanguage);
  const [query, setQuery] = useState('');
  const [id] = useState(freshId);
  const themes = useThemesIn(language).filter((theme) => theme.id !== ORIGINAL_POOL);
  const found = useFoundTopics(query.trim(), language);
  const { attempt } = useAttempt();

  function take(chosen: string): void {
    const listing = builtIn(chosen);
    if (listing) attempt(async () => keepAndEdit({ ...(await copyOf(listing, id)), folder }));
  }

  return (
    <Dialog title={text.fromTopic} className="picker" onClose={onClose}>
      <div className="filters">
        <Field
          type="search"
          label={menus.search}
          placeholder={menus.searchExample}
          value={query}
          autoCapitalize="off"
          data-focus
          onChange={setQuery}
        />
        <WordLanguage value={language} onChange={setLanguage} />
      </div>
      {query.trim() ? (
        <>
          <Topics topics={found} chosen={null} onPick={take} />
          <output className={found.length > 0 ? 'unseen' : 'note'}>
            {menus.found(found.length)}
          </output>
        </>
      ) : (
        themes.map((theme) => (
          <details key={theme.id} className="picker-folder">
            <summary>
              <Icon path={themeIcon(theme.icon)} />
              <bdi lang={theme.hintLanguage ?? language}>{theme.name}</bdi>
            </summary>
            <Topics
              topics={[
                ...(theme.topics ?? []),
                { ...theme, topicId: theme.id, name: text.wholeTheme },
              ].map((topic) => ({ topic }))}
              chosen={null}
              onPick={take}
            />
          </details>
        ))
      )}
    </Dialog>
  );
}
