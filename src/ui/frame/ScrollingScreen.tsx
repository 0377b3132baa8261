import type { ComponentProps, ReactNode } from 'react';
import { TopBar } from './TopBar.tsx';

interface Props extends ComponentProps<typeof TopBar> {
  className?: string;
  /** For the top bar. */
  controls?: ReactNode;
}

/** A screen that scrolls, under the top bar. */
export function ScrollingScreen({ className = '', controls, children, ...bar }: Props): ReactNode {
  return (
    <>
      <TopBar {...bar}>{controls}</TopBar>
      <main className={`page ${className}`}>{children}</main>
    </>
  );
}
