import { useState, type ReactNode } from 'react';
import { writeThemeLink } from '../../formats/theme-link.ts';
import { withIds } from '../../rules/words/entry.ts';
import { nameOfLanguage } from '../../ui/locale/language-names.tsx';
import { useText } from '../../ui/locale/text.ts';
import { SharedLink } from '../../ui/sharing/SharedLink.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { RadioGroup } from '../../ui/widgets/RadioGroup.tsx';
import { useSettings } from '../../stores/settings.ts';
import type { Markbook } from './rules/marks.ts';
import { slipsOf, troublesOf, type Child, type Trouble } from './rules/year.ts';
import '../../ui/widgets/chips.css';

/** Enough for one sitting, and for a code that is easy to scan. */
const MOST_WORDS = 20;

/** It has no id, so that it is known by its words, and not the child's name. */
function practiceLink(troubles: Trouble[], name: string, language: string): string {
  const words = withIds(troubles.map(({ entry }) => ({ ...entry, id: undefined })));
  const { hintLanguage, articles = false } = troubles[0]?.theme ?? {};
  const theme = { id: '', name, language, hintLanguage, icon: '', mix: true, articles, words };
  const writing = troubles.some((trouble) => trouble.writing);
  return writeThemeLink({
    theme,
    presets: { figure: 'balloons', ...(writing && { play: 'write' }) },
  });
}

interface Props {
  child: Child;
  books: Markbook[];
  onClose: () => void;
}

/** What one child keeps getting wrong, and a link to practise just that. */
export function ChildDialog({ child, books, onClose }: Props): ReactNode {
  const text = useText().classes;
  const own = useSettings((settings) => settings.language);
  const all = troublesOf(child, books);
  const languages = [...new Set(all.map(({ theme }) => theme.language))];
  const [language, setLanguage] = useState(languages[0] ?? '');
  const troubles = all.filter(({ theme }) => theme.language === language);
  const worst = troubles.slice(0, MOST_WORDS);
  const slips = slipsOf(troubles).slice(0, 6);
  const shown = (letter: string) => letter.replace(' ', '␣');

  if (all.length === 0)
    return (
      <Dialog title={child.name} onClose={onClose}>
        <p>{child.results.some(Boolean) ? text.noMistakes : text.nothingYet}</p>
      </Dialog>
    );
  return (
    <Dialog title={child.name} className="wide" onClose={onClose}>
      {languages.length > 1 && (
        <RadioGroup
          label={text.language}
          options={languages}
          value={language}
          name={(tag) => nameOfLanguage(tag, own)}
          onChange={setLanguage}
        />
      )}
      {slips.length > 0 && (
        <section className="stack">
          <h3>{text.habits}</h3>
          <ul className="chips">
            {slips.map(({ kind, written, wanted, times }, index) => (
              <li key={index}>
                {text.slips[kind](shown(written || wanted), shown(wanted))}{' '}
                <strong>{times} ×</strong>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section className="stack">
        <h3>{text.troubles}</h3>
        <ul className="chips" lang={language}>
          {worst.map(({ entry, times, written }) => (
            <li key={entry.word}>
              <strong dir="auto">{entry.word}</strong>
              {times > 1 && ` ${times} ×`}
              {written.length > 0 && (
                <>
                  {' '}
                  <del dir="auto">{[...new Set(written)].join(', ')}</del>
                </>
              )}
            </li>
          ))}
        </ul>
      </section>
      <h3>{text.practise(worst.length)}</h3>
      <SharedLink
        route={practiceLink(worst, text.practiceName, language)}
        title={text.practiceName}
      />
    </Dialog>
  );
}
