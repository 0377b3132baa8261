import { useMemo, type ReactNode } from 'react';
import { goTo } from '../../ui/frame/address.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { useText } from '../../ui/locale/text.ts';
import { StoredRound } from '../../ui/round/StoredRound.tsx';
import { BadLinkScreen } from '../../ui/sharing/BadLinkScreen.tsx';
import { readChallenge } from './link.ts';
import { challengeRound } from './store.ts';

export default function ChallengeScreen(): ReactNode {
  const text = useText().duel;
  const route = useRoute();
  const stored = useMemo(() => {
    const secret = readChallenge(route);
    return typeof secret === 'string' ? secret : challengeRound(route, secret);
  }, [route]);
  if (typeof stored === 'string') return <BadLinkScreen fault={stored} />;
  return (
    <>
      <TopBar title={text.challenge} />
      <StoredRound
        key={route}
        stored={stored}
        topic={text.challenge}
        next={() => goTo('duel')}
        nextLabel={text.yourTurn}
      />
    </>
  );
}
