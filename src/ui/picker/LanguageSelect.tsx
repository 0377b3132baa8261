import type { ReactNode } from 'react';
import { WORD_LANGUAGES } from '../../languages/index.ts';
import { useSettings } from '../../stores/settings.ts';
import { nameOfLanguage } from '../locale/language-names.tsx';
import { Select } from '../widgets/Select.tsx';

const OFFERED =
  'ar bg ca cs da el es fi fr he hi hr hu it ja la nb nl pa pl pt ro ru sk sl sr sv tr uk'.split(
    ' ',
  );

interface Props {
  label: string;
  value: string;
  onChange: (language: string) => void;
}

export function LanguageSelect({ value, ...select }: Props): ReactNode {
  const language = useSettings((settings) => settings.language);
  const options = [...new Set([value, ...WORD_LANGUAGES, ...OFFERED])]
    .map((tag) => [tag, nameOfLanguage(tag, language)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b, language));
  return <Select options={options} value={value} {...select} />;
}
