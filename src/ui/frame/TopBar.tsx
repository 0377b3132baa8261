import { useEffect, useRef, type ReactNode } from 'react';
import { useApp } from '../../stores/app.ts';
import { switchSound, usePresentation } from '../../stores/presentation.ts';
import { MENU, MUTED, SOUND } from '../icons/icons.ts';
import { useText } from '../locale/text.ts';
import { IconButton } from '../widgets/Button.tsx';

const NAME = 'Hangman';

interface Props {
  title?: string;
  /** Whether the title gives way to the other controls on a narrow screen, as the game's name does. */
  quiet?: boolean;
  /** Keeps the other games out of a pupil's sight. */
  withoutMenu?: boolean;
  children?: ReactNode;
}

/** The head of every screen. */
export function TopBar({ title, quiet = !title, withoutMenu, children }: Props): ReactNode {
  const text = useText().play;
  const sound = usePresentation((shown) => shown.sound);
  const update = useApp((app) => app.update !== null);
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = title ? `${title} · ${NAME}` : NAME;
  }, [title]);

  // Whatever had the focus went with the screen before.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  return (
    <header className="top-bar">
      {!withoutMenu && (
        <IconButton
          icon={MENU}
          label={update ? text.menuWithUpdate : text.menu}
          aria-haspopup="dialog"
          data-badge={update || undefined}
          onClick={() => useApp.setState({ menu: true })}
        />
      )}
      <h1 ref={heading} tabIndex={-1} className={quiet ? 'brand' : undefined}>
        {title ?? NAME}
      </h1>
      {children}
      <IconButton
        icon={sound ? SOUND : MUTED}
        label={text.sound}
        aria-pressed={sound}
        onClick={() => switchSound(!sound)}
      />
    </header>
  );
}
