import { useEffect, useState, type ReactNode } from 'react';
import { CLASSROOM } from '../../messages/classroom.ts';
import { MENUS } from '../../messages/menus.ts';
import { THEMES } from '../../messages/themes.ts';
import type { Markbook } from '../../rules/marks.ts';
import {
  deleteMarkbook,
  keepMarkbook,
  readMarkbooks,
  useMarkbooks,
} from '../../stores/markbooks.ts';
import { Empty } from '../parts/Empty.tsx';
import { Icon } from '../parts/Icon.tsx';
import { BOARD, PLUS } from '../parts/more-icons.ts';
import { goTo, useRoute } from '../parts/route.ts';
import { useText } from '../parts/text.ts';
import { TopBar } from '../parts/TopBar.tsx';
import { Undo, type Undoable } from '../parts/Undo.tsx';
import { Assign } from './Assign.tsx';
import { Book } from './Book.tsx';
import { Collect } from './Collect.tsx';
import './class.css';

/** `#/class` lists the assignments, and `#/class/<id>` shows the results of one. */
export default function ClassScreen(): ReactNode {
  const text = useText(CLASSROOM);
  const menus = useText(MENUS);
  const { deleted } = useText(THEMES);
  const [, id] = useRoute().split('/');
  const books = useMarkbooks();
  const [assigning, setAssigning] = useState(false);
  const [fresh, setFresh] = useState<string>();
  const [steps, setSteps] = useState<Undoable[]>([]);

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
    void deleteMarkbook(book.theme.id);
    setSteps([...steps, { message: deleted(book.theme.name), undo: () => keepMarkbook(book) }]);
  }

  function assigned(newId: string): void {
    setAssigning(false);
    setFresh(newId);
    goTo(`class/${newId}`);
  }

  const book = books?.find(({ theme }) => theme.id === id);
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
        {books?.length === 0 && <Empty icon={BOARD} title={text.empty} advice={text.emptyAdvice} />}
        {books?.map(({ theme, pupils }) => (
          <a key={theme.id} className="card assignment" href={`#/class/${theme.id}`}>
            <strong dir="auto">{theme.name}</strong>{' '}
            <span className="note">
              {menus.words(theme.words.length)} · {text.results(pupils.length)}
            </span>
          </a>
        ))}
        <p className="note">{text.privacy}</p>
        <Undo steps={steps} onChange={setSteps} />
        {assigning && <Assign onDone={assigned} onClose={() => setAssigning(false)} />}
      </main>
    </>
  );
}
