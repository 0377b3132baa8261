import type { ReactNode } from 'react';
import { useText } from '../../ui/locale/text.ts';
import type { Markbook } from './rules/marks.ts';
import { childFinder, missingFrom, type Roster } from './rules/roster.ts';

export function Missing({ book, roster }: { book: Markbook; roster: Roster }): ReactNode {
  const text = useText().classes;
  const missing = missingFrom(book, roster);
  const all = roster.pupils.length;
  const find = childFinder(roster.pupils);
  const strangers = book.pupils.filter(({ name }) => !find(name)).map(({ name }) => name);
  return (
    <div className="callout missing">
      <p>
        <strong>{text.handedIn(all - missing.length, all)}.</strong>{' '}
        {missing.length > 0 && text.missing(missing.join(', '))}
      </p>
      {strangers.length > 0 && <p>{text.strangers(strangers.join(', '))}</p>}
    </div>
  );
}
