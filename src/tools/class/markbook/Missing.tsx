import type { ReactNode } from 'react';
import { useText } from '../../../ui/locale/text.ts';
import type { Markbook } from '../rules/marks.ts';
import { attendanceAt, namesOf, ownersOf, type Roster, suggestionsFor } from '../rules/roster.ts';

export function Missing({ book, roster }: { book: Markbook; roster: Roster }): ReactNode {
  const text = useText().classes;
  const { missing, handedIn } = attendanceAt(book, roster);
  const owners = ownersOf(book, roster);
  const suggested = new Set(suggestionsFor(book, roster).map(({ result }) => result.id));
  const strangers = namesOf(book, roster).filter(
    (_, at) => !owners[at] && !suggested.has(book.results[at]?.id ?? ''),
  );
  return (
    <div className="callout missing">
      <p>
        <strong>{text.handedIn(handedIn, handedIn + missing.length)}.</strong>{' '}
        {missing.length > 0 && text.missing(missing.map(({ name }) => name).join(', '))}
      </p>
      {strangers.length > 0 && <p>{text.strangers(strangers.join(', '))}</p>}
    </div>
  );
}
