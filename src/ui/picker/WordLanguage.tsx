import type { ReactNode } from 'react';
import type { Settings } from '../../formats/saves/settings.ts';
import { WORD_LANGUAGES } from '../../languages/index.ts';
import { changeSettings, useSettings } from '../../stores/settings.ts';
import { ownNameOf } from '../locale/language-names.tsx';
import { useText } from '../locale/text.ts';
import { RadioGroup } from '../widgets/RadioGroup.tsx';

interface Props {
  note?: string | false;
  /** What else changes with the language. Elsewhere, no game's theme gives way to it. */
  alongWith?: Partial<Settings>;
}

export function WordLanguage({ note, alongWith }: Props): ReactNode {
  const text = useText().menus;
  const value = useSettings((settings) => settings.wordLanguage);
  return (
    <RadioGroup
      label={text.wordLanguage}
      options={WORD_LANGUAGES}
      value={value}
      name={ownNameOf}
      note={note}
      onChange={(wordLanguage) => changeSettings({ wordLanguage, ...alongWith })}
    />
  );
}
