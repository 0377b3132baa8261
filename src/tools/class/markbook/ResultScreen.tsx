import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { ScrollingScreen } from '../../../ui/frame/ScrollingScreen.tsx';
import { goTo } from '../../../ui/frame/address.ts';
import { useLoaded } from '../../../ui/frame/loaded.ts';
import { useRoute } from '../../../ui/frame/route.ts';
import { routeTo } from '../../../ui/frame/routes.ts';
import { useText } from '../../../ui/locale/text.ts';
import { BadLinkScreen } from '../../sharing/BadLinkScreen.tsx';
import { collect, type Receipt } from './collecting.ts';
import { markbooks } from './markbooks.ts';
import { wasPlayedHere } from '../pupil/pupil.ts';
import { Receipts, useLatestReceipt } from './Receipts.tsx';
import { readResult } from '../result-links.ts';
import '../class.css';

/** A pupil who opens their own link must not leave their mistakes on a shared tablet. */
async function isPupilsOwn(route: string): Promise<boolean> {
  const delivery = readResult(route);
  if (typeof delivery === 'string' || !wasPlayedHere(delivery.assignment, delivery.run))
    return false;
  const { entries, complete } = await markbooks.read();
  return complete && !entries.has(delivery.assignment);
}

function Entered({ route }: { route: string }): ReactNode {
  const [receipt, setReceipt] = useState<Receipt>();
  const { menus, classroom } = useText();
  const own = useLoaded(useCallback(() => isPupilsOwn(route), [route]));
  useEffect(() => {
    let shown = true;
    function show(news: Receipt): void {
      if (news.kind === 'bad' || news.kind === 'unsaved' || news.kind === 'elsewhere')
        return setReceipt(news);
      // The link leaves the history, or a reload or Back would enter it again after a deletion.
      useLatestReceipt.setState(news, true);
      goTo(routeTo('classOrBook', news.book), { replace: true });
    }
    if (own === false) void collect([route], (_, news) => shown && show(news));
    return () => void (shown = false);
  }, [route, own]);

  if (receipt?.kind === 'bad') return <BadLinkScreen fault={receipt.fault} />;
  return (
    (own || receipt) && (
      <ScrollingScreen title={menus.screens.class.name} withoutMenu={own}>
        {own && <p className="callout">{classroom.forTeacher}</p>}
        {receipt && <Receipts receipts={[receipt]} onReplaced={(_, next) => setReceipt(next)} />}
      </ScrollingScreen>
    )
  );
}

/** Opening a result link enters it, and leads on to its assignment. */
export default function ResultScreen(): ReactNode {
  const route = useRoute();
  return <Entered key={route} route={route} />;
}
