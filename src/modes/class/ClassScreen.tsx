import { useEffect, useState, type ReactNode } from 'react';
import { offerUndo } from '../../stores/undo.ts';
import { goTo } from '../../ui/frame/address.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { Undo } from '../../ui/frame/Undo.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { BOARD, PLAYERS } from '../../ui/icons/icons.ts';
import { PLUS } from '../../ui/icons/more-icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Empty } from '../../ui/widgets/Empty.tsx';
import { Book } from './Book.tsx';
import { BookList } from './BookList.tsx';
import { Collect } from './Collect.tsx';
import { deleteMarkbook, useMarkbooks } from './markbooks.ts';
import { NewAssignment } from './NewAssignment.tsx';
import { readClasses, ResultsError } from './ResultsError.tsx';
import { RosterDialog } from './RosterDialog.tsx';
import { useRosterList, useRosters } from './rosters.ts';
import type { Markbook } from './rules/marks.ts';
import { Year } from './Year.tsx';
import './class.css';

/**
 * `#/class` lists classes and assignments, `#/class/<id>` shows one of either, and
 * `#/class/new/<theme>` makes an assignment.
 */
export default function ClassScreen(): ReactNode {
  const { classroom: text, classes, menus, themes } = useText();
  const [, id, theme] = useRoute().split('/');
  const { entries, complete } = useMarkbooks() ?? {};
  const books = [...(entries?.values() ?? [])];
  const rosters = useRosterList();
  const read = useRosters() !== null && entries !== undefined;
  const [dialog, setDialog] = useState<'assignment' | 'class'>();
  const close = () => setDialog(undefined);

  // Result links open in tabs of their own, so the books are read again on coming back.
  useEffect(() => {
    const again = () => void readClasses();
    again();
    addEventListener('focus', again);
    return () => removeEventListener('focus', again);
  }, []);

  function remove(book: Markbook): void {
    goTo('class', { replace: true });
    offerUndo({
      message: themes.deleted(book.theme.name),
      undo: deleteMarkbook(book),
      routes: ['class'],
    });
  }

  const book = entries?.get(id ?? '');
  if (book) return <Book key={id} book={book} onDelete={remove} />;
  const roster = rosters.find((each) => each.id === id);
  if (roster && read)
    return <Year key={id} roster={roster} books={books.filter((each) => each.roster === id)} />;
  return (
    <>
      <TopBar title={menus.screens.class.name} />
      <main className="page">
        <div className="buttons">
          <button className="button primary" onClick={() => setDialog('assignment')}>
            <Icon path={PLUS} />
            {text.create}
          </button>
          <Collect />
        </div>
        <ResultsError />
        <nav className="buttons" aria-label={classes.all}>
          {rosters.map(({ id: each, name, pupils }) => (
            <a key={each} className="button roster" href={`#/class/${each}`}>
              <Icon path={PLAYERS} />
              <bdi>{name}</bdi> <span className="note">{text.children(pupils.length)}</span>
            </a>
          ))}
          <button className="button" onClick={() => setDialog('class')}>
            <Icon path={rosters.length > 0 ? PLUS : PLAYERS} />
            {classes.create}
          </button>
        </nav>
        {complete && books.length === 0 && (
          <Empty icon={BOARD} title={text.empty} advice={text.emptyAdvice} />
        )}
        <BookList books={books} rosters={rosters} />
        <p className="note">{text.privacy}</p>
        <Undo />
        {dialog === 'class' && (
          <RosterDialog onSaved={(made) => goTo(`class/${made}`)} onClose={close} />
        )}
        {dialog === 'assignment' && <NewAssignment onClose={close} />}
        {theme && <NewAssignment preset={theme} onClose={() => goTo('class', { replace: true })} />}
      </main>
    </>
  );
}
