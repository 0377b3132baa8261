import type { ReactNode } from 'react';
import { Icon } from '../../ui/icons/Icon.tsx';
import { CLOSE, EYE, TICK } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { isMiss, type Try } from './rules/tries.ts';

/** How one first try went. `children` names the day. */
export function TryMark({
  tried,
  children,
}: {
  tried: Pick<Try, 'written' | 'seen'>;
  children?: ReactNode;
}): ReactNode {
  const text = useText().practice;
  const mark = isMiss(tried) ? 'missed' : tried.seen ? 'seen' : 'known';
  return (
    <span className="try" data-readiness={mark}>
      {children} <Icon path={{ missed: CLOSE, seen: EYE, known: TICK }[mark]} />
      <span className="unseen">{text.marks[mark]}</span>{' '}
      {tried.written && <bdi>{tried.written}</bdi>}
    </span>
  );
}
