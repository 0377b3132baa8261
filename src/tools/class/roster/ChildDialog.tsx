import { useState, type ReactNode } from 'react';
import { withoutHints, writeThemeLink } from '../../../formats/theme-link.ts';
import { copyAs } from '../../../rules/words/editing.ts';
import { nameOfLanguage } from '../../../ui/locale/language-names.tsx';
import { useText } from '../../../ui/locale/text.ts';
import { SharedLink } from '../../sharing/SharedLink.tsx';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { RadioGroup } from '../../../ui/widgets/RadioGroup.tsx';
import { useSettings } from '../../../stores/settings.ts';
import { assignmentOf } from '../links.ts';
import { byDay, type Markbook } from '../rules/marks.ts';
import { slipsOf, troublesOf, type ChildYear, type Trouble } from '../rules/year.ts';
import '../../../ui/widgets/chips.css';

/** Enough for one sitting, and for a code that is easy to scan. */
const MOST_WORDS = 30;

/**
 * It plays as the child's latest assignment did, or the latest one in writing. It has no id, so that it
 * is known by its words, and not the child's name.
 */
function practiceLink(troubles: Trouble[], name: string): string {
  const books = [...new Set(troubles.map(({ book }) => book))].sort((a, b) => byDay(b, a));
  const model = books.find(({ writing }) => writing) ?? books[0];
  if (!model) return '';
  const { theme, terms } = assignmentOf(model);
  const words = copyAs(
    model.theme,
    '',
    troubles.map(({ entry }) => entry),
  );
  const hintsWithheld =
    model.theme.words.some(({ hint }) => hint) && !theme.words.some(({ hint }) => hint);
  return writeThemeLink({
    theme: { ...(hintsWithheld ? withoutHints(words, terms) : words), name },
    presets: terms,
  });
}

interface Props {
  child: ChildYear;
  books: Markbook[];
  onClose: () => void;
}

/** What one child keeps getting wrong, and a link to practise just that. */
export function ChildDialog({ child, books, onClose }: Props): ReactNode {
  const text = useText().classes;
  const own = useSettings((settings) => settings.language);
  const all = troublesOf(child, books);
  const languages = [...new Set(all.map(({ book }) => book.theme.language))];
  const [language, setLanguage] = useState(languages[0] ?? '');
  const troubles = all.filter(({ book }) => book.theme.language === language);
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
          {troubles.map(({ entry, times, written }) => (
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
      <SharedLink route={practiceLink(worst, text.practiceName)} title={text.practiceName} />
    </Dialog>
  );
}
