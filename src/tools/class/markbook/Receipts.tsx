import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { dropUndoSteps, useUndoSteps } from '../../../stores/undo.ts';
import { currentRoute } from '../../../ui/frame/address.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { collect, type Receipt } from './collecting.ts';

export const isSaved = ({ kind }: Receipt): boolean => kind === 'added' || kind === 'again';

interface Props {
  receipts: Receipt[];
  /** Hears what has become of a removed result that she has added again. */
  onReplaced: (old: Receipt, receipt: Receipt) => void;
}

/** What became of each result link, the latest first. */
export function Receipts({ receipts, onReplaced }: Props): ReactNode {
  const text = useText().classroom;
  const { fault } = useText().sharing;

  function say(receipt: Receipt, position: number): string {
    if (receipt.kind === 'bad')
      return `${text.bad(position, receipt.route.slice(-8))} ${fault[receipt.fault]}`;
    return text[receipt.kind](receipt.name, receipt.title);
  }

  function addAgain(old: Receipt): void {
    // "Removed" is no longer so.
    dropUndoSteps(
      useUndoSteps
        .getState()
        .filter(({ routes }) => routes.includes(currentRoute()))
        .slice(-1),
    );
    void collect([old.route], (_, receipt) => onReplaced(old, receipt), { evenIfRemoved: true });
  }

  const lines = receipts.map((receipt, index) => (
    <p
      key={index}
      className={isSaved(receipt) || receipt.kind === 'partial' ? 'callout' : 'warning'}
    >
      {say(receipt, index + 1)}{' '}
      {receipt.kind === 'wasRemoved' && (
        <Button slim label={text.addAgain} onClick={() => addAgain(receipt)} />
      )}
    </p>
  ));
  return (
    <div className="stack receipts" role="log">
      {lines.reverse()}
    </div>
  );
}

/** What became of the result link that was opened last, for its assignment's page to show. */
export const useLatestReceipt = create<Receipt | undefined>(() => undefined);

export function LatestReceipt({ book }: { book: string }): ReactNode {
  const receipt = useLatestReceipt();
  // It has been read once she goes elsewhere.
  useEffect(() => () => useLatestReceipt.setState(undefined, true), []);
  if (!receipt || receipt.kind === 'bad' || receipt.book !== book) return null;
  return (
    <Receipts
      receipts={[receipt]}
      onReplaced={(_, next) => useLatestReceipt.setState(next, true)}
    />
  );
}
