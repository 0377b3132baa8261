import type { ReactNode } from 'react';
import type { LinkFault } from '../../formats/link.ts';
import { PLAY } from '../../messages/play.ts';
import { SHARING } from '../../messages/sharing.ts';
import { useText } from './text.ts';
import { TopBar } from './TopBar.tsx';

export function BadLink({ fault }: { fault: LinkFault }): ReactNode {
  const text = useText(SHARING);
  const { backToGame } = useText(PLAY);
  return (
    <>
      <TopBar />
      <main className="trouble">
        <div role="alert">
          <h2>{text.badLink}</h2>
          <p>{text.fault[fault]}</p>
        </div>
        <a className="button primary" href="#/">
          {backToGame}
        </a>
      </main>
    </>
  );
}
