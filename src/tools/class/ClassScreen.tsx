import { useState, type ReactNode } from 'react';
import { useCollection } from '../../stores/storage/collection.ts';
import { offerUndo } from '../../stores/undo.ts';
import { ScrollingScreen } from '../../ui/frame/ScrollingScreen.tsx';
import { goTo } from '../../ui/frame/address.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { hrefTo, parseRoute, routeTo } from '../../ui/frame/routes.ts';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { PLAYERS, PLUS } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button, LinkButton } from '../../ui/widgets/Button.tsx';
import { SceneHead } from '../../ui/widgets/SceneHead.tsx';
import { BackupStatus } from '../sharing/Backup.tsx';
import { HomeScreenAdvice, useInstallFirst } from '../sharing/HomeScreen.tsx';
import { Book } from './markbook/Book.tsx';
import { BookList } from './markbook/BookList.tsx';
import { Collect } from './markbook/Collect.tsx';
import { deleteMarkbook } from './deleting.ts';
import { markbooks } from './markbook/markbooks.ts';
import { NewAssignment } from './markbook/NewAssignment.tsx';
import { NewRoster } from './roster/NewRoster.tsx';
import { LatestReceipt } from './markbook/Receipts.tsx';
import { ResultsError } from './ResultsError.tsx';
import { RosterEditor } from './roster/RosterEditor.tsx';
import { rosters, useRosterList } from './roster/rosters.ts';
import type { Markbook } from './rules/marks.ts';
import { Year } from './roster/Year.tsx';
import { presentIn } from './rules/roster.ts';
import './class.css';

/**
 * `#/class` lists classes and assignments, `#/class/<id>` shows one of either, and
 * `#/class/new/<theme>` makes an assignment. `#/class/<id>/edit` edits a class.
 */
export default function ClassScreen(): ReactNode {
  const { classroom: text, classes, menus, themes } = useText();
  const route = useRoute();
  const [page, id] = parseRoute(route);
  const { entries, complete } = useCollection(markbooks) ?? {};
  const books = [...(entries?.values() ?? [])];
  const classList = useRosterList();
  const read = rosters.use() !== null && entries !== undefined;
  const [dialog, setDialog] = useState<'assignment' | 'class'>();
  const close = () => setDialog(undefined);
  // The form closes when its assignment opens.
  if (dialog === 'assignment' && id) close();
  const used = books.length + classList.length > 0;
  const install = useInstallFirst(used);

  function remove(deleted: Markbook): void {
    const undo = deleteMarkbook(deleted);
    goTo(routeTo('class'), { replace: true });
    offerUndo({ message: themes.deleted(deleted.theme.name), undo, routes: [routeTo('class')] });
  }

  const book = page === 'classOrBook' && entries?.get(id ?? '');
  if (book)
    return (
      <Book key={id} book={book} onDelete={() => remove(book)}>
        <LatestReceipt book={book.theme.id} />
      </Book>
    );
  const roster = classList.find((each) => each.id === id);
  if (roster && read) {
    const Screen = page === 'editClass' ? RosterEditor : Year;
    return <Screen key={id} roster={roster} books={books.filter((each) => each.roster === id)} />;
  }
  // Or the list would show for a moment in the place of what is still being read.
  if (id && page !== 'newAssignment' && !read) return null;
  return (
    <ScrollingScreen title={menus.screens.class.name}>
      <SceneHead scene="classroom" title={complete && books.length === 0 && text.empty}>
        {complete && books.length === 0 && <p>{text.emptyAdvice}</p>}
        <div className="starts">
          <Button
            primary
            icon={PLUS}
            label={text.create}
            onClick={install.before(() => setDialog('assignment'))}
          />
          <Collect />
          <Button
            icon={PLAYERS}
            label={classes.create}
            onClick={install.before(() => setDialog('class'))}
          />
        </div>
      </SceneHead>
      <ResultsError />
      {complete && read && <HomeScreenAdvice hasData={used} />}

      <nav className="buttons" aria-label={classes.all} hidden={classList.length === 0}>
        {classList.map((each) => (
          <LinkButton
            key={each.id}
            className="roster"
            icon={PLAYERS}
            href={hrefTo('classOrBook', each.id)}
          >
            <bdi>{each.name}</bdi>{' '}
            <span className="note">{text.children(presentIn(each).length)}</span>
          </LinkButton>
        ))}
      </nav>

      <BookList books={books} rosters={classList} />
      {used && <BackupStatus />}
      <p className="note">{text.privacy}</p>
      <UndoOffer />
      {dialog === 'class' && (
        <NewRoster onSaved={(made) => goTo(routeTo('classOrBook', made))} onClose={close} />
      )}
      {dialog === 'assignment' && <NewAssignment onClose={close} />}
      {install.dialog}
      {page === 'newAssignment' && (
        <NewAssignment preset={id} onClose={() => goTo(routeTo('class'), { replace: true })} />
      )}
    </ScrollingScreen>
  );
}
