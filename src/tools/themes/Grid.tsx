import { Photo } from '../../ui/widgets/Photo.tsx';
import { defaultRangeExtractor, useWindowVirtualizer } from '@tanstack/react-virtual';
import {
  type KeyboardEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { freshId } from '../../platform/id.ts';
import { newEntries } from '../../rules/words/editing.ts';
import { NO_CONTENT, sameContent, type Content, type Entry } from '../../rules/words/entry.ts';
import type { Refusal } from '../../rules/words/theme.ts';
import { useText } from '../../ui/locale/text.ts';
import { stepFor } from './grid-keys.ts';
import { GridRow, type Column } from './GridRow.tsx';
import { PhotoButtons } from './media/PhotoButtons.tsx';
import type { Suggest } from './pictures/names.ts';
import { PicturePicker } from './pictures/PicturePicker.tsx';
import './grid.css';

interface Props {
  entries: Entry[];

  /** Whether an empty row for the next word follows. */
  open: boolean;
  withSentences: boolean;
  language: string;
  problems: ReadonlyMap<string, Refusal>;
  suggest: Suggest;
  hintFor: Suggest;
  onAdd: (entry: Entry) => void;
  onWrite: (entry: Entry, field: keyof Content, text: string) => void;
  /** Takes the id of a new row that the focus has left. */
  onFinish: (id: string) => void;
  onRemove: (entry: Entry) => void;
  /** Takes an emoji or a photo in the place of either. */
  onPicture: (entry: Entry, chosen: Pick<Content, 'picture' | 'photo'>) => void;

  onPaste: (lines: string, row: number, column: Column) => void;
}

/** The words as in a spreadsheet. Only the rows in view exist, and the one with the focus. */
export function Grid({
  entries,
  open,
  withSentences,
  language,
  problems,
  suggest,
  hintFor,
  onAdd,
  onWrite,
  onFinish,
  onRemove,
  onPicture,
  onPaste,
}: Props): ReactNode {
  const text = useText().themes;
  const list = useRef<HTMLUListElement>(null);
  const [top, setTop] = useState(0);
  // The empty row has its id already, so that it stays the same element once it is typed in.
  const [blank, setBlank] = useState<Entry>(() => ({ id: freshId(), ...NO_CONTENT }));
  // By its place, since a new row gets its id as the picker takes the focus.
  const [pickingAt, setPickingAt] = useState<number>();
  const picking = entries[pickingAt ?? -1];
  const [focused, setFocused] = useState(0);
  const wanted = useRef<[row: number, cell: number] | null>(null);
  /** The new row that is being typed. */
  const unfinished = useRef<string>(undefined);
  /** By id, the id that a row had while it was new. It stays the same element, so that no tap on it is lost. */
  const [firstIds, setFirstIds] = useState<ReadonlyMap<string, string>>(new Map());
  const count = entries.length + Number(open);
  // Heights are remembered by row and not by place, or rows would overlap once they move up.
  const getItemKey = useCallback(
    (index: number) => {
      const { id } = entries[index] ?? blank;
      return firstIds.get(id) ?? id;
    },
    [entries, blank, firstIds],
  );

  // oxlint-disable-next-line react/incompatible-library -- concerns React Compiler, which is not used
  const rows = useWindowVirtualizer({
    count,
    getItemKey,
    // Or it would scroll to where the screen before was.
    initialOffset: 0,
    estimateSize: () => 48,
    overscan: 6,
    scrollMargin: top,
    rangeExtractor(range) {
      const near = [focused - 1, focused, focused + 1].filter(
        (index) => index >= 0 && index < count,
      );
      return [...new Set([...defaultRangeExtractor(range), ...near])].sort((a, b) => a - b);
    },
  });

  function focusWanted(): void {
    const [row, cell = 0] = wanted.current ?? [];
    const cells =
      list.current?.querySelectorAll<HTMLElement>(`[data-index="${row}"] [data-cell]`) ?? [];
    const target = cells[Math.min(cell, cells.length - 1)];
    if (!target) return;
    wanted.current = null;
    target.focus();
  }

  useLayoutEffect(focusWanted);
  // The options above the grid can be unfolded.
  useLayoutEffect(() => {
    const page = new ResizeObserver(() => setTop(list.current?.offsetTop ?? 0));
    page.observe(document.body);
    return () => page.disconnect();
  }, []);

  function move(row: number, cell: number): void {
    const to = Math.max(0, Math.min(row, count - 1));
    wanted.current = [to, cell];
    setFocused(to);
    // Rows differ in height, so where a far one lies is known only once it is drawn.
    if (Math.abs(to - focused) > 1) rows.scrollToIndex(to, { align: 'center' });
    focusWanted();
  }

  function remove(entry: Entry, row: number): void {
    wanted.current = [Math.max(0, Math.min(row, count - 2)), 0];
    onRemove(entry);
  }

  function press(event: KeyboardEvent<HTMLElement>, entry: Entry, row: number, cell: number): void {
    const emptied = event.key === 'Backspace' && !event.repeat && sameContent(entry, NO_CONTENT);
    const step = stepFor(event);
    if (emptied && entry !== blank) remove(entry, row - 1);
    else if (step) move(row + step.rows, Math.max(0, (step.cells ?? -cell) + cell));
    else return;
    event.preventDefault();
  }

  function finish(): void {
    const id = unfinished.current;
    if (id === undefined) return;
    unfinished.current = undefined;
    const [named] = newEntries(
      entries,
      entries.filter((entry) => entry.id === id),
    );
    if (named) setFirstIds((before) => new Map(before).set(named.id, id));
    onFinish(id);
  }

  const leave = useEffectEvent(finish);
  useEffect(() => {
    const rowOf = (target: EventTarget | null) => target instanceof Element && target.closest('li');
    const blur = ({ target, relatedTarget }: FocusEvent) =>
      rowOf(target) === rowOf(relatedTarget) || leave();
    addEventListener('focusout', blur);
    return () => {
      removeEventListener('focusout', blur);
      leave();
    };
  }, []);

  function write(entry: Entry, field: keyof Content, value: string): void {
    if (entry !== blank) return onWrite(entry, field, value);
    finish();
    onAdd({ ...blank, [field]: value });
    unfinished.current = blank.id;
    setBlank({ ...blank, id: freshId() });
  }

  return (
    <div className="grid">
      <div className="grid-head" aria-hidden="true">
        <span>{text.word}</span>
        <span>{text.hint}</span>
      </div>
      <ul ref={list} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ key, index, start }) => {
          const entry = entries[index] ?? blank;
          return (
            <li key={key} ref={rows.measureElement} data-index={index} style={{ top: start - top }}>
              <GridRow
                entry={entry}
                number={index + 1}
                blank={entry === blank}
                withSentence={withSentences}
                language={language}
                problem={problems.get(entry.id)}
                suggested={entry.picture === '' ? undefined : suggest(entry.word)}
                suggestedHint={entry.hint ? undefined : hintFor(entry.word)}
                onPicture={() => setPickingAt(index)}
                onFocus={() => setFocused(index)}
                onKey={(event, cell) => press(event, entry, index, cell)}
                onWrite={(field, value) => write(entry, field, value)}
                onRemove={() => remove(entry, index)}

                onPaste={(lines, column) => onPaste(lines, index, column)}
              />
            </li>
          );
        })}
      </ul>
      {picking && (
        <PicturePicker
          word={picking.word}
          picture={picking.picture}
          language={language}
          onChoose={(picture) => onPicture(picking, { picture, photo: '' })}
          onClose={() => setPickingAt(undefined)}
        >
          {picking.photo && <Photo name={picking.photo} />}
          <PhotoButtons
            onPhoto={(photo) => {
              onPicture(picking, { photo });
              setPickingAt((at) => (at === pickingAt ? undefined : at));
            }}
          />
        </PicturePicker>
      )}
    </div>
  );
}
