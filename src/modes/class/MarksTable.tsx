import type { ReactNode } from 'react';
import type { Messages } from '../../languages/messages.ts';
import { useText } from '../../ui/locale/text.ts';
import type { WordResult } from './rules/assignment.ts';
import { hardestFirst, namesOf, spellingsOf, type Markbook, type Pupil } from './rules/marks.ts';
import '../../ui/widgets/tables.css';

/** One cell of the table, as a screen reader and a spreadsheet get it. */
export function inWords(
  { won, misses, hinted, written }: WordResult,
  { writing }: Markbook,
  text: Messages['classroom'],
): string {
  if (writing)
    return won
      ? text.right + (hinted ? ` (${text.hinted})` : '')
      : written
        ? text.wrote(written)
        : text.passed;
  const remarks = [!won && text.lost, hinted && text.hinted].filter(Boolean).join(', ');
  return remarks ? `${misses} (${remarks})` : String(misses);
}

interface Props {
  book: Markbook;
  onEdit: (pupil: Pupil | undefined) => void;
}

export function MarksTable({ book, onEdit }: Props): ReactNode {
  const text = useText().classroom;
  const { writing, theme } = book;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it
    <section className="card marks" tabIndex={0} aria-label={text.results(book.pupils.length)}>
      <table className="table">
        <thead>
          <tr>
            <th>{text.word}</th>
            <th>
              <span>{writing ? text.wrongBy : text.lostBy}</span>
            </th>
            {writing && <th className="spellings">{text.spellings}</th>}
            {namesOf(book).map((name, index) => (
              <th key={index} className="pupil">
                <button
                  aria-label={name}
                  title={text.editResult(name)}
                  aria-haspopup="dialog"
                  onClick={() => onEdit(book.pupils[index])}
                >
                  <bdi>{name}</bdi>
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {hardestFirst(book).map((marks) => (
            <tr key={marks.entry.id}>
              <th scope="row" lang={theme.language}>
                <bdi>{marks.entry.word}</bdi>
              </th>
              <td>{marks.lost}</td>
              {writing && (
                <td className="spellings">
                  {spellingsOf(marks).map(([written, count]) => (
                    <p key={written}>
                      {written ? <bdi lang={theme.language}>{written}</bdi> : text.passed},{' '}
                      {text.children(count)}
                    </p>
                  ))}
                </td>
              )}
              {marks.outcomes.map((outcome, index) => (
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
        </tbody>
      </table>
    </section>
  );
}
