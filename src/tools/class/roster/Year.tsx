import { useEffect, useState, type ReactNode } from 'react';
import { fileNameFor } from '../../../formats/export.ts';
import { writeCsv } from '../../../formats/spreadsheet.ts';
import { saveFile } from '../../../platform/files.ts';
import { isoOf } from '../../../rules/days.ts';
import { offerUndo } from '../../../stores/undo.ts';
import { ScrollingScreen } from '../../../ui/frame/ScrollingScreen.tsx';
import { goTo } from '../../../ui/frame/address.ts';
import { hrefTo, routeTo } from '../../../ui/frame/routes.ts';
import { UndoOffer } from '../../../ui/frame/UndoOffer.tsx';
import { BACK, PLUS } from '../../../ui/icons/icons.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button, LinkButton } from '../../../ui/widgets/Button.tsx';
import { BookList } from '../markbook/BookList.tsx';
import { ChildDialog } from './ChildDialog.tsx';
import { Collect } from '../markbook/Collect.tsx';
import { deleteRoster } from '../deleting.ts';
import { NewAssignment } from '../markbook/NewAssignment.tsx';
import { ResultsError } from '../ResultsError.tsx';
import { markbooks } from '../markbook/markbooks.ts';
import { useLatestRoster } from './rosters.ts';
import { byDay, dayOfBook, solvedBy, type Markbook } from '../rules/marks.ts';
import type { Roster } from '../rules/roster.ts';
import { shareSolved, yearOf, type ChildYear } from '../rules/year.ts';
import { Suggestions } from '../markbook/Suggestions.tsx';
import { YearTable } from './YearTable.tsx';

/** One class: its children against its assignments. */
export function Year({ roster, books: all }: { roster: Roster; books: Markbook[] }): ReactNode {
  const { classroom, classes: text, themes } = useText();
  const [dialog, setDialog] = useState<'assignment' | ChildYear>();
  const close = () => setDialog(undefined);
  const books = all.toSorted(byDay);
  const children = yearOf(roster, books);

  useEffect(() => useLatestRoster.setState(roster.id, true), [roster.id]);

  function exportCsv(): void {
    const heads = books.map((book) => {
      const day = dayOfBook(book);
      return `${day === undefined ? '' : `${isoOf(day)} `}${book.theme.name} (${book.theme.words.length})`;
    });
    const rows = children.map((child) => [
      child.name,
      String(shareSolved(child) ?? ''),
      ...child.results.map((result) => (result ? String(solvedBy(result)) : '')),
    ]);
    const csv = writeCsv(
      [[text.child, `${text.overall} %`, ...heads], ...rows],
      navigator.language,
    );
    saveFile(fileNameFor(roster.name, 'csv'), csv, 'text/csv');
  }

  function remove(): void {
    // Or some of its results would stay behind.
    if (!markbooks.use.getState()?.complete)
      return offerUndo({ message: text.notDeleted, routes: [routeTo('classOrBook', roster.id)] });
    const undo = deleteRoster(roster, books);
    goTo(routeTo('class'), { replace: true });
    // Back leads to the pages of what was deleted.
    const gone = [roster.id, ...books.map(({ theme }) => theme.id)].map((id) =>
      routeTo('classOrBook', id),
    );
    offerUndo({ message: themes.deleted(roster.name), undo, routes: [routeTo('class'), ...gone] });
  }

  return (
    <ScrollingScreen title={roster.name} className="markbook">
      <ResultsError />
      <div className="buttons">
        <LinkButton
          icon={BACK}
          href={hrefTo('class')}
          aria-label={classroom.all}
          title={classroom.all}
        />
        <Button
          primary
          icon={PLUS}
          label={classroom.create}
          onClick={() => setDialog('assignment')}
        />
        <Collect />
      </div>
      <Suggestions books={books} roster={roster} />
      <p className="note">{books.length > 0 ? text.caption : text.noAssignments}</p>
      <YearTable books={books} rows={children} onChild={setDialog} />
      <div className="buttons">
        {books.length > 0 && (
          <>
            <Button label={classroom.print} onClick={() => print()} />
            <Button label={classroom.exportCsv} onClick={exportCsv} />
          </>
        )}
        <LinkButton label={text.edit} href={hrefTo('editClass', roster.id)} />
        <Button danger label={text.remove} onClick={remove} />
      </div>
      <BookList books={books} rosters={[roster]} />
      <UndoOffer />
      {dialog === 'assignment' && <NewAssignment onClose={close} />}

      {typeof dialog === 'object' && <ChildDialog child={dialog} books={books} onClose={close} />}
    </ScrollingScreen>
  );
}
