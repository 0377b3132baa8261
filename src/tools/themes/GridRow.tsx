import {
  useId,
  useState,
  type ChangeEvent,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { soundAlikes } from '../../languages/homophones.ts';
import { type Content, type Entry, hasHint } from '../../rules/words/entry.ts';
import { playableHint } from '../../rules/words/giveaway.ts';
import type { Refusal } from '../../rules/words/theme.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { BIN, PLUS } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { IconButton } from '../../ui/widgets/Button.tsx';
import { PictureButton } from './pictures/PictureButton.tsx';

const COLUMNS = ['word', 'hint'] as const;
export type Column = (typeof COLUMNS)[number];

interface Props {
  entry: Entry;
  number: number;
  /** Whether this is the empty row at the end. */
  blank: boolean;
  language: string;
  problem: Refusal | undefined;
  suggested: string | undefined;
  suggestedHint: string | undefined;
  /** Whether every word has a box for a sentence. */
  withSentence: boolean;
  onPicture: () => void;
  onFocus: () => void;
  onKey: (event: KeyboardEvent<HTMLElement>, cell: number) => void;
  onWrite: (field: keyof Content, text: string) => void;
  onRemove: () => void;

  onPaste: (lines: string, column: Column) => void;
}

export function GridRow(props: Props): ReactNode {
  const { entry, number, blank, language, problem, onFocus, onKey } = props;
  const text = useText().themes;
  const { remark } = useText().importing;
  const problemId = useId();
  const alike = soundAlikes(entry.word, language);
  const sentence =
    entry.sentence !== undefined ||
    (!blank && (props.withSentence || (alike.length > 0 && !hasHint(entry))));
  const faulty = problem === 'hint-too-long' ? 'hint' : 'word';
  const placeholders = { word: text.newWord, hint: text.optionalHint };

  const { recordAgain } = useText().media;
  const [recorded, setRecorded] = useState(entry);
  if (recorded.recording !== entry.recording) setRecorded(entry);
  const retyped = entry.recording && recorded.word !== entry.word;

  function noteOf(): string | false {
    if (problem) return remark[problem];
    if (retyped) return recordAgain;
    const played = playableHint(entry.word, entry.hint, language);
    return played !== entry.hint && (played ? text.playedAs(played) : text.withheld);
  }
  const note = noteOf();

  function paste(event: ClipboardEvent, column: Column): void {
    const pasted = event.clipboardData.getData('text');
    if (!/[\t\r\n]/.test(pasted.trim())) return;
    event.preventDefault();
    props.onPaste(pasted, column);
  }

  const cell = (column: Column) =>
    ({
      'data-cell': column,
      value: entry[column],
      dir: 'auto',
      autoComplete: 'off',
      enterKeyHint: 'next',
      'aria-label': blank ? placeholders[column] : text.cell(text[column], number),
      'aria-invalid': problem && column === faulty,
      'aria-describedby': note ? problemId : undefined,
      onFocus,
      onKeyDown: (event: KeyboardEvent<HTMLElement>) => onKey(event, COLUMNS.indexOf(column)),
      onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
        props.onWrite(column, target.value.replaceAll('\n', '')),
      onPaste: (event: ClipboardEvent) => paste(event, column),
    }) as const;

  return (
    <>
      <input
        {...cell('word')}
        lang={language}
        autoCapitalize="off"
        placeholder={blank ? placeholders.word : undefined}
      />
      {/* The copy of the text makes the box as high as the hint needs. */}
      <div className="hint-cell" data-text={entry.hint.slice(0, 1000)} data-blank={blank}>
        <textarea
          {...cell('hint')}
          rows={1}
          autoCapitalize="sentences"
          placeholder={placeholders.hint}
        />
      </div>
      {!blank && (
        // Reached with the right arrow, so that Tab runs from a hint straight to the next word.
        <>
          <PictureButton
            word={entry.word}
            picture={entry.picture}
            photo={entry.photo}
            suggested={props.suggested}
            data-cell="picture"
            tabIndex={-1}
            onKeyDown={(event) => onKey(event, 2)}
            onClick={props.onPicture}
          />
          <IconButton
            icon={BIN}
            label={text.removeRow(number)}
            data-cell="remove"
            tabIndex={-1}
            onKeyDown={(event) => onKey(event, 3)}
            onClick={props.onRemove}
          />
        </>
      )}
      {props.suggestedHint && (
        <button
          className="suggested-hint"
          data-cell="suggestion"
          tabIndex={-1}
          onKeyDown={(event) => onKey(event, 4)}
          onClick={() => props.onWrite('hint', props.suggestedHint ?? '')}
        >
          <Icon path={PLUS} /> <span className="unseen">{text.useHint}</span>{' '}
          <span lang={language}>{props.suggestedHint}</span>
        </button>
      )}
      {sentence && (
        <div
          className="hint-cell sentence-cell"
          data-text={
            entry.sentence?.slice(0, 1000) ||
            (alike.length > 0 ? text.soundsLike(alike.join(', ')) : '')
          }
        >
          <textarea
            rows={1}
            dir="auto"
            lang={language}
            enterKeyHint="next"
            aria-label={text.cell(text.sentence, number)}
            placeholder={
              alike.length > 0 ? text.soundsLike(alike.join(', ')) : text.optionalSentence
            }
            value={entry.sentence ?? ''}
            onFocus={onFocus}
            onKeyDown={(event) => event.key === 'Enter' && onKey(event, 1)}
            onChange={({ target }) => props.onWrite('sentence', target.value.replaceAll('\n', ''))}
          />
        </div>
      )}
      {note && (
        <p id={problemId} className={problem ? 'problem' : 'problem note'}>
          {note}
        </p>
      )}
    </>
  );
}
