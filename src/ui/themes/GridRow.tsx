import { useId, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import type { Entry } from '../../rules/words/entry.ts';
import type { Refusal } from '../../rules/words/theme.ts';
import { Icon } from '../icons/Icon.tsx';
import { BIN } from '../icons/icons.ts';
import { useText } from '../locale/text.ts';

const COLUMNS = ['word', 'hint'] as const;
export type Column = (typeof COLUMNS)[number];

interface Props {
  entry: Entry;
  number: number;
  /** Whether this is the empty row at the end. */
  blank: boolean;
  language: string;
  problem: Refusal | undefined;
  onFocus: () => void;
  onKey: (event: KeyboardEvent<HTMLElement>, cell: number) => void;
  onWrite: (field: Column, text: string) => void;
  onRemove: () => void;
  onMend: () => void;
  onPaste: (lines: string, column: Column) => void;
}

export function GridRow(props: Props): ReactNode {
  const { entry, number, blank, language, problem, onFocus, onKey } = props;
  const text = useText().themes;
  const { remark } = useText().importing;
  const problemId = useId();
  const faulty = problem === 'gives-away' || problem === 'hint-too-long' ? 'hint' : 'word';
  const placeholders = { word: text.newWord, hint: text.optionalHint };

  function paste(event: ClipboardEvent, column: Column): void {
    const pasted = event.clipboardData.getData('text');
    if (!/[\t\r\n]/.test(pasted.trim())) return;
    event.preventDefault();
    props.onPaste(pasted, column);
  }

  return (
    <>
      {COLUMNS.map((column, cell) => (
        <input
          key={column}
          data-cell={column}
          value={entry[column]}
          lang={column === 'word' ? language : undefined}
          dir="auto"
          autoComplete="off"
          autoCapitalize={column === 'word' ? 'off' : 'sentences'}
          enterKeyHint="next"
          placeholder={blank ? placeholders[column] : undefined}
          aria-label={blank ? placeholders[column] : text.cell(text[column], number)}
          aria-invalid={problem && column === faulty}
          aria-describedby={problem && problemId}
          onFocus={onFocus}
          onKeyDown={(event) => onKey(event, cell)}
          onChange={({ target }) => props.onWrite(column, target.value)}
          onPaste={(event) => paste(event, column)}
        />
      ))}
      {!blank && (
        // Reached with the right arrow, so that Tab runs from a hint straight to the next word.
        <button
          className="icon-button"
          data-cell="remove"
          tabIndex={-1}
          aria-label={text.removeRow(number)}
          onKeyDown={(event) => onKey(event, 2)}
          onClick={props.onRemove}
        >
          <Icon path={BIN} />
        </button>
      )}
      {problem && (
        <p className="problem">
          <span id={problemId}>{remark[problem]}</span>
          {problem === 'gives-away' && <button onClick={props.onMend}>{text.blankOut}</button>}
        </p>
      )}
    </>
  );
}
