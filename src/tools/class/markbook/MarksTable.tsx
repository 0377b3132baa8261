import { memo, type ReactNode } from 'react';
import type { Messages } from '../../../languages/messages.ts';
import type { Outcome } from '../../../rules/round/outcome.ts';
import { useText } from '../../../ui/locale/text.ts';
import { TitledCard } from '../../../ui/widgets/TitledCard.tsx';
import { inRuns } from './columns.ts';
import { MarksCard } from './MarksCard.tsx';
import {
  hardestFirst,
  isIncomplete,
  solvedBy,
  spellingsOf,
  type Markbook,
  type Marks,
  type Result,
} from '../rules/marks.ts';
import { namesOf, type Roster } from '../rules/roster.ts';

/** One cell of the table, as a screen reader and a spreadsheet get it. */
export function inWords(
  { won, misses, hinted, written }: Outcome,
  { writing }: Markbook,
  text: Messages['classroom'],
): string {
  if (writing)
    return won
      ? text.right + (hinted ? ` (${text.seen})` : '')
      : written === undefined
        ? text.notScanned
        : written
          ? text.wrote(written)
          : text.passed;
  const remarks = [!won && text.lost, hinted && text.hinted].filter(Boolean).join(', ');
  return remarks ? `${misses} (${remarks})` : String(misses);
}

/** The wrong spellings of each word. They need the whole width, so they are no column of the marks. */
function Spellings({ rows, language }: { rows: Marks[]; language: string }): ReactNode {
  const text = useText().classroom;
  const misspelled = rows.filter((marks) => spellingsOf(marks).length > 0);
  if (misspelled.length === 0) return null;
  return (
    <TitledCard className="spellings" title={text.spellings}>
      <dl>
        {misspelled.map((marks) => (
          <div key={marks.entry.id}>
            <dt lang={language}>
              <bdi>{marks.entry.word}</bdi>
            </dt>
            <dd>
              {spellingsOf(marks).map(([written, count]) => (
                <span key={written}>
                  {written ? <bdi lang={language}>{written}</bdi> : <i>{text.passed}</i>}
                  {count > 1 && <small> ({text.children(count)})</small>}{' '}
                </span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </TitledCard>
  );
}

interface Props {
  book: Markbook;
  roster: Roster | undefined;
  onEdit: (result: Result) => void;
}

/** As many as fit an upright page. */
const MOST_PUPILS = 32;

export const MarksTable = memo(function MarksTable({ book, roster, onEdit }: Props): ReactNode {
  const text = useText().classroom;
  const { writing, theme } = book;
  const rows = hardestFirst(book);
  const names = namesOf(book, roster).map((name, at) =>
    book.results[at] && isIncomplete(book.results[at], book) ? text.incomplete(name) : name,
  );
  const runs = inRuns([...book.results.entries()], MOST_PUPILS);
  const tables = runs.map((run, at) => (
    <MarksCard
      key={at}
      className="pupils"
      label={`${text.results(book.results.length)}${runs.length > 1 ? `, ${at + 1}/${runs.length}` : ''}`}
    >
      <thead>
        <tr>
          <th>{text.word}</th>
          <th>
            <span>{writing ? text.wrongBy : text.lostBy}</span>
          </th>
          {run.map(([index, result]) => (
            <th key={index} className="pupil">
              <button
                aria-label={names[index]}
                title={text.editResult(names[index] ?? '')}
                aria-haspopup="dialog"
                onClick={() => onEdit(result)}
              >
                <bdi>{names[index]}</bdi>
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((marks) => (
          <tr key={marks.entry.id}>
            <th scope="row" lang={theme.language}>
              <bdi>{marks.entry.word}</bdi>
            </th>
            <td>{marks.lost}</td>
            {run
              .flatMap(([index]) => marks.outcomes[index] ?? [])
              .map((outcome, index) => (
                <td
                  key={index}
                  aria-label={inWords(outcome, book, text)}
                  title={outcome.written}
                  data-lost={!outcome.won || undefined}
                  style={{ '--share': outcome.misses / book.limit }}
                >
                  {outcome.won ? (writing ? '✓' : outcome.misses) : '×'}
                  {outcome.hinted && '*'}
                </td>
              ))}
          </tr>
        ))}
        <tr className="total">
          <th scope="row" colSpan={2}>
            {text.total(theme.words.length)}
          </th>
          {run.map(([index, result]) => (
            <td key={index}>{solvedBy(result)}</td>
          ))}
        </tr>
      </tbody>
    </MarksCard>
  ));
  return (
    <>
      {tables}
      {writing && <Spellings rows={rows} language={theme.language} />}
    </>
  );
});
