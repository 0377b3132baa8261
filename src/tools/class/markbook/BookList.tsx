import type { ReactNode } from 'react';
import { useSettings } from '../../../stores/settings.ts';
import { hrefTo } from '../../../ui/frame/routes.ts';
import { formatDay } from '../../../ui/locale/dates.ts';
import { useText } from '../../../ui/locale/text.ts';
import { byDay, dayOfBook, type Markbook } from '../rules/marks.ts';
import { attendanceAt, ownersOf, type Roster } from '../rules/roster.ts';

const DATE = { day: 'numeric', month: 'long', year: 'numeric' } as const;

/** Class and date, which tell two assignments of one list apart. */
export function filedAs(book: Markbook, roster: Roster | undefined, language: string): string[] {
  const day = dayOfBook(book);
  return [roster?.name ?? [], day === undefined ? [] : formatDay(day, language, DATE)].flat();
}

/** The latest first. */
export function BookList({ books, rosters }: { books: Markbook[]; rosters: Roster[] }): ReactNode {
  const { classroom: text, classes, menus, sharing } = useText();
  const language = useSettings((settings) => settings.language);
  return books
    .toSorted((a, b) => byDay(b, a))
    .map((book) => {
      const { theme } = book;
      const roster = rosters.find(({ id }) => id === book.roster);
      const { handedIn = 0, missing = [] } = roster ? attendanceAt(book, roster) : {};
      const results = roster
        ? classes.handedIn(handedIn, handedIn + missing.length)
        : text.results(book.results.length);
      const unmatched = roster ? ownersOf(book, roster).filter((owner) => !owner).length : 0;
      return (
        <a key={theme.id} className="card assignment" href={hrefTo('classOrBook', theme.id)}>
          <strong dir="auto">{theme.name}</strong>{' '}
          <span className="note">
            {[
              ...filedAs(book, roster, language),
              ...(book.writing ? [sharing.plays.write] : []),
              menus.words(theme.words.length),
              results,
              ...(unmatched > 0 ? [classes.unmatched(unmatched)] : []),
            ].join(' · ')}
          </span>
        </a>
      );
    });
}
