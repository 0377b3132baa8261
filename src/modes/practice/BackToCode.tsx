import type { ReactNode } from 'react';
import { routeToCode } from '../../ui/frame/last-game.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { CODE } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';

/** For a pupil who has come from the last screen of an assignment. */
export function BackToCode(): ReactNode {
  const text = useText().classroom;
  const route = routeToCode();
  return (
    route && (
      <a className="button" href={`#/${route}`}>
        <Icon path={CODE} /> {text.myCode}
      </a>
    )
  );
}
