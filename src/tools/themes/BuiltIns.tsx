import { Fragment, type ReactNode } from 'react';
import { WORD_LANGUAGES } from '../../languages/index.ts';
import type { OwnTheme } from '../../rules/words/editing.ts';
import type { Listing } from '../../stores/library/listing.ts';
import { replaceThemes } from '../../stores/library/own-themes.ts';
import { copyOf } from '../../stores/library/packs.ts';
import { useSettings } from '../../stores/settings.ts';
import { useAttempt } from '../../ui/frame/attempt.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { themeIcon } from '../../ui/icons/theme-icons.ts';
import { nameOfLanguage } from '../../ui/locale/language-names.tsx';
import { useText } from '../../ui/locale/text.ts';
import { useOfferedThemes } from '../../ui/picker/built-in.ts';
import { Dialog } from '../../ui/widgets/Dialog.tsx';

/** Fills an empty theme with a copy of a built-in one. */
export function BuiltIns({ into, onClose }: { into: OwnTheme; onClose: () => void }): ReactNode {
  const text = useText().themes;
  const { language, wordLanguage } = useSettings();
  const listed = useOfferedThemes();
  const tags = new Set([wordLanguage, ...WORD_LANGUAGES]);
  const { attempt } = useAttempt();

  async function copy(theme: Listing): Promise<void> {
    const name = into.name === text.untitled ? text.copyOf(theme.name) : into.name;
    void replaceThemes([{ ...(await copyOf(theme, into.id)), name }]);
    onClose();
  }

  return (
    <Dialog title={text.copyBuiltIn} className="wide" onClose={onClose}>
      {[...tags].map((tag) => (
        <Fragment key={tag}>
          <h3>{nameOfLanguage(tag, language)}</h3>
          <ul className="built-ins" lang={tag}>
            {listed
              .filter((theme) => theme.language === tag)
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
