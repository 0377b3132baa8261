import type { ReactNode } from 'react';
import { useSettings } from '../../../stores/settings.ts';
import { hrefTo } from '../../../ui/frame/routes.ts';
import { formatDay } from '../../../ui/locale/dates.ts';
import { useText } from '../../../ui/locale/text.ts';
import { headingsOf, inRuns } from '../markbook/columns.ts';
import { MarksCard } from '../markbook/MarksCard.tsx';
import { dayOfBook, solvedBy, type Markbook } from '../rules/marks.ts';
import { shareSolved, type ChildYear } from '../rules/year.ts';

/** As many as fit an upright page with headings that can be read. */
const MOST_WEEKS = 10;

interface Props {
  books: Markbook[];
  rows: ChildYear[];
  onChild: (child: ChildYear) => void;
}

export function YearTable({ books, rows, onChild }: Props): ReactNode {
  const text = useText().classes;
  const language = useSettings((settings) => settings.language);
  const runs = books.length > 0 ? inRuns([...books.entries()], MOST_WEEKS) : [[]];
  const { shared, headings } = headingsOf(books.map(({ theme }) => theme.name));

  function head([index, book]: [number, Markbook]): ReactNode {
    const day = dayOfBook(book);
    const words = headings[index]?.map(([word, differs], at) =>
      differs ? <strong key={at}>{word} </strong> : `${word} `,
    );
    return (
      <th key={book.theme.id}>
        <a href={hrefTo('classOrBook', book.theme.id)} title={book.theme.name}>
          <bdi>{words}</bdi>{' '}
          <small>
            {day !== undefined && formatDay(day, language, { day: 'numeric', month: 'short' })}
          </small>
        </a>
      </th>
    );
  }

  function row(child: ChildYear, run: [number, Markbook][]): ReactNode {
    const share = shareSolved(child);
    const name = child.status === 'present' ? child.name : text[child.status](child.name);
    return (
      <tr key={child.id}>
        <th scope="row" aria-label={name}>
          <button aria-haspopup="dialog" onClick={() => onChild(child)}>
            <bdi>{name}</bdi>
          </button>
        </th>
        <td className="total">
          {share === undefined ? '–' : (share / 100).toLocaleString(language, { style: 'percent' })}
        </td>
        {run.map(([index, { theme }]) => {
          const result = child.results[index];
          const all = theme.words.length;
          return result ? (
            <td
              key={index}
              style={{ '--share': 2 * (1 - solvedBy(result) / all) }}
            >{`${solvedBy(result)}/${all}`}</td>
          ) : (
            <td key={index}>
              <span aria-hidden>–</span>
              <span className="unseen">{text.absent}</span>
            </td>
          );
        })}
      </tr>
    );
  }

  return runs.map((run, at) => (
    <MarksCard key={at} className="year" label={`${text.year} ${at + 1}/${runs.length}`}>
      {shared && (
        <caption>
          <bdi>{shared} …</bdi>
        </caption>
      )}
      <thead>
        <tr>
          <th>{text.child}</th>
          <th>{text.overall}</th>
          {run.map(head)}
        </tr>
      </thead>
      <tbody>{rows.map((child) => row(child, run))}</tbody>
    </MarksCard>
  ));
}
