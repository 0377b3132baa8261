import { useEffect, useState, type ReactNode } from 'react';
import { offerUndo } from '../../stores/undo.ts';
import { goTo } from '../../ui/frame/address.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { Undo } from '../../ui/frame/Undo.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { BOARD } from '../../ui/icons/icons.ts';
import { PLUS } from '../../ui/icons/more-icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Empty } from '../../ui/widgets/Empty.tsx';
import { Assign } from './Assign.tsx';
import { Book } from './Book.tsx';
import { Collect } from './Collect.tsx';
import { deleteMarkbook, readMarkbooks, useMarkbooks } from './markbooks.ts';
import { ResultsError } from './ResultsError.tsx';
import type { Markbook } from './rules/marks.ts';
import './class.css';

/** `#/class` lists the assignments, `#/class/<id>` shows the results of one, and `#/class/new/<theme>` makes one. */
export default function ClassScreen(): ReactNode {
  const text = useText().classroom;
  const menus = useText().menus;
  const { deleted } = useText().themes;
  const [, id, theme] = useRoute().split('/');
  const { entries, complete } = useMarkbooks() ?? {};
  const books = [...(entries?.values() ?? [])].reverse();
  const [assigning, setAssigning] = useState(false);
  const [fresh, setFresh] = useState<string>();

  // Result links open in tabs of their own, so the books are read again on coming back.
  useEffect(() => {
    const read = () => void readMarkbooks();
    read();
    addEventListener('focus', read);
    return () => removeEventListener('focus', read);
  }, []);

  // A new assignment shows its link the first time only.
  useEffect(() => () => setFresh((was) => (was === id ? undefined : was)), [id]);

  function remove(book: Markbook): void {
    goTo('class', { replace: true });
    offerUndo({ message: deleted(book.theme.name), undo: deleteMarkbook(book), routes: ['class'] });
  }

  function showNew(newId: string): void {
    setAssigning(false);
    setFresh(newId);
    goTo(`class/${newId}`, { replace: theme !== undefined });
  }

  const book = entries?.get(id ?? '');
  if (book)
    return (
      <Book
        key={id}
        book={book}
        shareAtOnce={id === fresh && book.pupils.length === 0}
        onDelete={remove}
      />
    );
  return (
    <>
      <TopBar title={menus.screens.class.name} />
      <main className="page">
        <div className="buttons">
          <button className="button primary" onClick={() => setAssigning(true)}>
            <Icon path={PLUS} />
            {text.create}
          </button>
          <Collect />
        </div>
        <ResultsError />
        {complete && books.length === 0 && (
          <Empty icon={BOARD} title={text.empty} advice={text.emptyAdvice} />
        )}
        {books.map(({ theme: assigned, pupils }) => (
          <a key={assigned.id} className="card assignment" href={`#/class/${assigned.id}`}>
            <strong dir="auto">{assigned.name}</strong>{' '}
            <span className="note">
              {menus.words(assigned.words.length)} · {text.results(pupils.length)}
            </span>
          </a>
        ))}
        <p className="note">{text.privacy}</p>
        <Undo />
        {assigning && <Assign onDone={showNew} onClose={() => setAssigning(false)} />}
        {theme && (
          <Assign
            preset={theme}
            onDone={showNew}
            onClose={() => goTo('class', { replace: true })}
          />
        )}
      </main>
    </>
  );
}
