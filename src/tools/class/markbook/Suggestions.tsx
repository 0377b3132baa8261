import { useState, type ReactNode } from 'react';
import { offerUndo } from '../../../stores/undo.ts';
import { useRoute } from '../../../ui/frame/route.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { editResults } from './markbooks.ts';
import type { Markbook } from '../rules/marks.ts';
import { suggestionsFor, type Roster, type Suggestion } from '../rules/roster.ts';
import '../names.css';

/** Typed names that look like children of the class. No result counts for a child until she says so. */
export function Suggestions({ books, roster }: { books: Markbook[]; roster: Roster }): ReactNode {
  const text = useText().classes;
  const route = useRoute();
  const [refused, setRefused] = useState<ReadonlySet<string>>(new Set());
  const all = books.flatMap((book) =>
    suggestionsFor(book, roster).map((each) => ({ ...each, book })),
  );
  const lineOf = ({ result, child }: Suggestion) =>
    result.name === child.name ? child.name : `${result.name} → ${child.name}`;
  const lines = [...new Set(all.map(lineOf))];
  const ticked = all.filter((each) => !refused.has(lineOf(each)));
  if (all.length === 0) return null;

  function confirm(): void {
    if (ticked.length === 0) return;
    const undo = editResults(
      ticked.map(({ book, result, child }) => [book, result, { child: child.id }]),
    );
    offerUndo({ message: text.matched(ticked.length), undo, routes: [route] });
  }

  function tick(line: string, on: boolean): void {
    setRefused(new Set(on ? [...refused].filter((each) => each !== line) : [...refused, line]));
  }

  return (
    <fieldset className="callout suggestions">
      <legend>{text.typedNames}</legend>
      {lines.map((line) => (
        <label key={line}>
          <input
            type="checkbox"
            checked={!refused.has(line)}
            onChange={({ target }) => tick(line, target.checked)}
          />
          <bdi>{line}</bdi>
        </label>
      ))}
      <Button
        primary
        label={text.confirmNames(ticked.length)}
        aria-disabled={ticked.length === 0}
        onClick={confirm}
      />
    </fieldset>
  );
}
