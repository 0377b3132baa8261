import { useEffect, useState, type ReactNode } from 'react';
import { fileNameFor } from '../../../formats/export.ts';
import { writeCsv } from '../../../formats/spreadsheet.ts';

import { saveFile } from '../../../platform/files.ts';
import { freshId } from '../../../platform/id.ts';
import { copyAs } from '../../../rules/words/editing.ts';
import { keepTheme } from '../../../stores/library/own-themes.ts';
import { ScrollingScreen } from '../../../ui/frame/ScrollingScreen.tsx';
import { goTo } from '../../../ui/frame/address.ts';
import { hrefTo, routeTo } from '../../../ui/frame/routes.ts';
import { UndoOffer } from '../../../ui/frame/UndoOffer.tsx';
import { BACK, CODE } from '../../../ui/icons/icons.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button, LinkButton } from '../../../ui/widgets/Button.tsx';
import { SceneHead } from '../../../ui/widgets/SceneHead.tsx';
import { SharedLink } from '../../sharing/SharedLink.tsx';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { useSettings } from '../../../stores/settings.ts';
import { useFresh } from './Assigning.tsx';
import { filedAs } from './BookList.tsx';
import { Filing } from './Filing.tsx';
import { Missing } from './Missing.tsx';
import { routeFor } from '../links.ts';
import { useRosterList } from '../roster/rosters.ts';
import { Collect } from './Collect.tsx';
import { EditResult } from './EditResult.tsx';
import { markbooks } from './markbooks.ts';
import { ResultsError } from '../ResultsError.tsx';
import { inWords, MarksTable } from './MarksTable.tsx';
import {
  dayOfBook,
  hardestFirst,
  hardestWords,
  isIncomplete,
  solvedBy,
  type Markbook,
  type Result,
} from '../rules/marks.ts';
import { namesOf } from '../rules/roster.ts';
import { Suggestions } from './Suggestions.tsx';

interface Props {
  book: Markbook;

  onDelete: () => void;
  children?: ReactNode;
}

export function Book({ book, onDelete, children }: Props): ReactNode {
  const text = useText().classroom;
  const { remove } = useText().themes;
  const [sharing, setSharing] = useState(() => useFresh.getState() === book.theme.id);
  const language = useSettings((settings) => settings.language);
  const roster = useRosterList().find(({ id }) => id === book.roster);
  const [editing, setEditing] = useState<Result>();
  const complete = markbooks.use((books) => books?.complete);
  const { theme, route, results } = book;
  const names = namesOf(book, roster);
  const incomplete = names.filter((_, at) => results[at] && isIncomplete(results[at], book));
  const hardest = hardestWords(book);

  const title = [theme.name, ...filedAs(book, roster, language)].join(' · ');
  const missing = (
    <>
      {roster && <Suggestions books={[book]} roster={roster} />}
      {roster && <Missing book={book} roster={roster} />}
      {incomplete.length > 0 && (
        <p className="warning">{text.incompleteNote(incomplete.join(', '))}</p>
      )}
    </>
  );

  useEffect(() => useFresh.setState(undefined, true), []);

  function exportCsv(): void {
    const rows = hardestFirst(book).map(({ entry, lost, outcomes }) => [
      entry.word,
      String(lost),
      ...outcomes.map((each) => inWords(each, book, text)),
    ]);
    rows.push([
      text.total(theme.words.length),
      '',
      ...results.map((result) => String(solvedBy(result))),
    ]);
    saveFile(
      fileNameFor(title, 'csv'),
      writeCsv(
        [[text.word, book.writing ? text.wrongBy : text.lostBy, ...names], ...rows],
        navigator.language,
      ),
      'text/csv',
    );
  }

  async function makeTheme(): Promise<void> {
    const id = freshId();
    if (await keepTheme({ ...copyAs(theme, id, hardest), name: text.hardestName(theme.name) }))
      goTo(routeTo('theme', id));
  }

  const tools: [string, boolean, () => unknown][] = [
    [text.print, results.length > 0, () => print()],
    [text.exportCsv, results.length > 0, exportCsv],
    [text.hardest, hardest.length > 0, makeTheme],
    [remove, true, onDelete],
  ];

  return (
    <ScrollingScreen title={theme.name} className="markbook">
      {children}
      <ResultsError />
      <div className="buttons">
        <LinkButton icon={BACK} href={hrefTo('class')} aria-label={text.all} title={text.all} />
        {route && (
          <Button primary icon={CODE} label={text.share} onClick={() => setSharing(true)} />
        )}
        <Collect>{missing}</Collect>
      </div>
      <p className="printed">{filedAs(book, roster, language).join(' · ')}</p>
      <Filing
        day={dayOfBook(book)}
        roster={book.roster}
        onChange={({ day, roster: id = null }) =>
          void markbooks.change(theme.id, {
            type: 'file',
            changes: day ? { day } : { roster: id },
          })
        }
      />
      {missing}
      {results.length > 0 ? (
        <>
          <p className="note">{book.writing ? text.writingCaption : text.caption}</p>
          <MarksTable book={book} roster={roster} onEdit={setEditing} />
          <p className="note edit-note">{text.editNote}</p>
        </>
      ) : (
        complete && (
          <SceneHead scene="classroom">
            <p>{text.noResults}</p>
          </SceneHead>
        )
      )}
      <div className="buttons">
        {tools
          .filter(([, offered]) => offered)
          .map(([name, , use]) => (
            <Button key={name} danger={name === remove} label={name} onClick={use} />
          ))}
      </div>
      <p className="note">{text.privacy}</p>
      <UndoOffer />
      {editing && (
        <EditResult
          book={book}
          roster={roster}
          result={editing}
          onClose={() => setEditing(undefined)}
        />
      )}
      {sharing && (
        <Dialog title={title} className="wide" onClose={() => setSharing(false)}>
          <SharedLink route={routeFor(book, roster)} title={title} embeds>
            <p>{text.shareNote}</p>
          </SharedLink>
        </Dialog>
      )}
    </ScrollingScreen>
  );
}
