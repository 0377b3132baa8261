import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, MENUS } from '../../messages/menus.ts';
import {
  chooseWordLanguage,
  LANGUAGES,
  useSettings,
  type Settings,
} from '../../stores/settings.ts';
import { Choice } from './Choice.tsx';
import { useText } from './text.ts';

export function languageName(language: Settings['language']): ReactNode {
  return <span lang={language}>{LANGUAGE_NAMES[language]}</span>;
}

export function WordLanguage({ note }: { note?: string | false }): ReactNode {
  const text = useText(MENUS);
  const value = useSettings((settings) => settings.wordLanguage);
  return (
    <Choice
      label={text.wordLanguage}
      options={LANGUAGES}
      value={value}
      name={languageName}
      note={note}
      onChange={chooseWordLanguage}
    />
  );
}
