import type { ReactNode } from 'react';
import { useText } from '../../ui/locale/text.ts';
import { namesOf, type Markbook } from './rules/marks.ts';
import { missingFrom, ownersOf, type Roster } from './rules/roster.ts';

export function Missing({ book, roster }: { book: Markbook; roster: Roster }): ReactNode {
  const text = useText().classes;
  const missing = missingFrom(book, roster);
  const all = roster.pupils.length;
  const owners = ownersOf(book, roster);
  const strangers = namesOf(book).filter((_, at) => !owners[at]);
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
