import type { ReactNode } from 'react';
import type { Chooser } from '../../formats/saves/settings.ts';
import { builtInLanguage, WORD_LANGUAGES } from '../../languages/index.ts';
import { loadMix } from '../../stores/library/listing.ts';
import { choose, useChoice } from '../../stores/settings.ts';
import { useText } from '../locale/text.ts';
import { Select } from '../widgets/Select.tsx';
import { useLoadedChoice } from './loaded-choice.ts';

interface Props {
  /** Empty if the games have several. */
  value: string;

  onChange: (language: string) => void;
}

/** A language's files reach the offline copy together, so one theme stands for all. */
const loadWords = async (language: string): Promise<unknown> =>
  (await loadMix(language)).at(-1)?.load();

export function WordLanguage({ value, onChange }: Props): ReactNode {
  const choice = useLoadedChoice(value, loadWords, onChange);
  const text = useText().menus;
  return (
    <Select
      label={text.wordLanguage}
      options={[
        ...(value ? [] : [['', text.severalLanguages] as const]),
        ...WORD_LANGUAGES.map((tag) => [tag, builtInLanguage(tag).name] as const),
      ]}
      {...choice}
    />
  );
}

/** The language of one game's words. */
export function GameLanguage({ game }: { game: Chooser }): ReactNode {
  const { language } = useChoice(game);
  return <WordLanguage value={language} onChange={(tag) => choose(game, { language: tag })} />;
}
