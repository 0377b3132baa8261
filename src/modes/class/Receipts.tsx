import type { ReactNode } from 'react';
import { useText } from '../../ui/locale/text.ts';
import type { Receipt } from './collecting.ts';

export const isSaved = ({ kind }: Receipt): boolean => ['added', 'again', 'renamed'].includes(kind);

/** What became of each result link, the latest first. */
export function Receipts({ receipts }: { receipts: Receipt[] }): ReactNode {
  const text = useText().classroom;
  const { fault } = useText().sharing;
  function say(receipt: Receipt, position: number): string {
    if (receipt.kind === 'bad')
      return `${text.bad(position, receipt.route.slice(-8))} ${fault[receipt.fault]}`;
    return text[receipt.kind](
      receipt.name,
      receipt.kind === 'renamed' ? receipt.before : receipt.title,
    );
  }

  const lines = receipts.map((receipt, index) => (
    <p
      key={index}
      className={isSaved(receipt) || receipt.kind === 'partial' ? 'callout' : 'warning'}
    >
      {say(receipt, index + 1)}
    </p>
  ));
  return (
    <div className="stack receipts" role="log">
      {lines.reverse()}
    </div>
  );
}
