import { useEffect, useState, type ReactNode } from 'react';
import type { LinkFault } from '../../formats/link.ts';
import { reloadIntoUpdate } from '../../platform/offline/updates.ts';
import { notify } from '../../stores/notices.ts';
import { lastGame } from '../../ui/frame/last-game.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { useText } from '../../ui/locale/text.ts';
import { LinkButton } from '../../ui/widgets/Button.tsx';

export function BadLinkScreen({ fault }: { fault: LinkFault }): ReactNode {
  const text = useText().sharing;
  const { backToGame } = useText().play;
  const game = lastGame(useRoute());
  const [failed, setFailed] = useState(fault !== 'newer');
  useEffect(() => {
    if (fault !== 'newer') return;
    reloadIntoUpdate().then(
      (reason) => {
        if (reason === 'other-tabs') notify(reason);
        setFailed(reason !== undefined);
      },
      () => setFailed(true),
    );
  }, [fault]);
  return (
    <>
      <TopBar />
      <main className="centred">
        <div role="alert">
          <h2>{failed ? text.badLink : text.updating}</h2>
          {failed && <p>{text.fault[fault]}</p>}
        </div>
        <LinkButton primary label={backToGame} href={`#/${game}`} />
      </main>
    </>
  );
}
