import type { ReactNode } from 'react';
import type { LinkFault } from '../../formats/link.ts';
import { lastGame } from '../frame/last-game.ts';
import { useRoute } from '../frame/route.ts';
import { TopBar } from '../frame/TopBar.tsx';
import { usePlayText, useText } from '../locale/text.ts';

export function BadLinkScreen({ fault }: { fault: LinkFault }): ReactNode {
  const text = useText().sharing;
  const { backToGame } = usePlayText();
  const game = lastGame(useRoute());
  return (
    <>
      <TopBar />
      <main className="centred">
        <div role="alert">
          <h2>{text.badLink}</h2>
          <p>{text.fault[fault]}</p>
        </div>
        <a className="button primary" href={`#/${game}`}>
          {backToGame}
        </a>
      </main>
    </>
  );
}
