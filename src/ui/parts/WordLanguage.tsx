import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, MENUS } from '../../messages/menus.ts';
import { builtIn } from '../../stores/library.ts';
import { changeSettings, LANGUAGES, useSettings, type Settings } from '../../stores/settings.ts';
import { Choice } from './Choice.tsx';
import { useText } from './text.ts';

export function languageName(language: Settings['language']): ReactNode {
  return <span lang={language}>{LANGUAGE_NAMES[language]}</span>;
}

interface Props {
  note?: string | false;
  /** Whether even one of the player's own themes gives way to the new language. */
  overrules?: boolean;
}

export function WordLanguage({ note, overrules }: Props): ReactNode {
  const text = useText(MENUS);
  const { wordLanguage: value, theme } = useSettings();
  // A built-in theme belongs to one language, so it gives way to all themes of the other.
  const choose = (wordLanguage: Settings['wordLanguage']) =>
    changeSettings({ wordLanguage, theme: overrules || builtIn(theme) ? null : theme });
  return (
    <Choice
      label={text.wordLanguage}
      options={LANGUAGES}
      value={value}
      name={languageName}
      note={note}
      onChange={choose}
    />
  );
}
