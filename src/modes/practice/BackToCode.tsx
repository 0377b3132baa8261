import type { ReactNode } from 'react';
import { routeToCode } from '../../ui/frame/last-game.ts';
import { CODE } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { LinkButton } from '../../ui/widgets/Button.tsx';

/** For a pupil who has come from the last screen of an assignment. */
export function BackToCode(): ReactNode {
  const text = useText().classroom;
  const route = routeToCode();
  return route && <LinkButton icon={CODE} label={text.myCode} href={`#/${route}`} />;
}
