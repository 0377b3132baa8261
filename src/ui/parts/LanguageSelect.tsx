import type { ReactNode } from 'react';
import { useSettings } from '../../stores/settings.ts';
import { Select } from './Select.tsx';

const OFFERED =
  'ar bg ca cs da de el en es fi fr he hr hu it la nb nl pl pt ro ru sk sl sr sv tr uk'.split(' ');

export function nameOfLanguage(tag: string, inLanguage: string): string {
  return new Intl.DisplayNames(inLanguage, { type: 'language' }).of(tag) ?? tag;
}

interface Props {
  label: string;
  value: string;
  onChange: (language: string) => void;
}

export function LanguageSelect({ value, ...select }: Props): ReactNode {
  const language = useSettings((settings) => settings.language);
  const options = [...new Set([value, ...OFFERED])]
    .map((tag) => [tag, nameOfLanguage(tag, language)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b, language));
  return <Select options={options} value={value} {...select} />;
}
