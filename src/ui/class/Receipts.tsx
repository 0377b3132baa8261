import type { ReactNode } from 'react';
import { CLASSROOM } from '../../messages/classroom.ts';
import { SHARING } from '../../messages/sharing.ts';
import type { Receipt } from '../../stores/markbooks.ts';
import { useText } from '../parts/text.ts';

/** What became of each result link, the latest first. */
export function Receipts({ receipts }: { receipts: Receipt[] }): ReactNode {
  const text = useText(CLASSROOM);
  const { fault } = useText(SHARING);
  const lines = receipts.map((receipt, index) => (
    <p key={index} className={receipt.kind === 'bad' ? 'warning' : 'callout'}>
      {receipt.kind === 'bad'
        ? `${text.bad(index + 1, receipt.route.slice(-8))} ${fault[receipt.fault]}`
        : text[receipt.kind](receipt.name, receipt.title)}
    </p>
  ));
  return (
    <div className="stack receipts" role="log">
      {lines.reverse()}
    </div>
  );
}
