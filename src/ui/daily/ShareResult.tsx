import { useRef, useState, type ReactNode } from 'react';
import { linkTo } from '../../formats/link.ts';
import { MODES } from '../../messages/modes.ts';
import { SHARING } from '../../messages/sharing.ts';
import { copyFrom } from '../../platform/files.ts';
import { isoOf, type Day } from '../../rules/days.ts';
import { viewOf } from '../../rules/hangman/view.ts';
import type { Game, Table } from '../../stores/table.ts';
import { currentDate } from '../../stores/today.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { useText } from '../parts/text.ts';
import '../parts/fields.css';

export function ShareResult({
  table,
  day,
  onClose,
}: {
  table: Table<Game>;
  day: Day;
  onClose: () => void;
}): ReactNode {
  const text = useText(MODES).daily;
  const sharing = useText(SHARING);
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const round = table.store.getState().game?.round;
  if (!round) return null;

  const { tiles, status, misses, language } = viewOf(round, 'capitals');
  const message = [
    `Hangman ${isoOf(day)} (${language.toUpperCase()})`,
    round.tried.map((key) => (tiles.get(key) === 'hit' ? '🟩' : '❌')).join('') +
      (round.hinted ? ' 💡' : ''),
    text.summary(status === 'won', misses),
    linkTo(
      location.origin + location.pathname,
      day === currentDate() ? 'daily' : `daily/${isoOf(day)}`,
    ),
  ].join('\n');

  return (
    <Dialog title={text.share} onClose={onClose}>
      <label className="field">
        <span>{text.shareTitle}</span>
        <textarea ref={field} rows={5} readOnly value={message} />
      </label>
      <div className="buttons">
        <button
          className="button primary"
          data-focus
          onClick={() => field.current && void copyFrom(field.current).then(setCopied)}
        >
          {text.copy}
        </button>
        {'share' in navigator && (
          <button
            className="button"
            onClick={() => void navigator.share({ text: message }).catch(() => {})}
          >
            {text.send}
          </button>
        )}
      </div>
      <output className="note">
        {copied !== undefined && (copied ? sharing.copied : sharing.notCopied)}
      </output>
    </Dialog>
  );
}
