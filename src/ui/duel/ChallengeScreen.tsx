import { useMemo, type ReactNode } from 'react';
import { readChallenge } from '../../formats/duel.ts';
import { MODES } from '../../messages/modes.ts';
import { challengeTable } from '../../stores/duel.ts';
import { BadLink } from '../parts/BadLink.tsx';
import { goTo, useRoute } from '../parts/route.ts';
import { useText } from '../parts/text.ts';
import { TopBar } from '../parts/TopBar.tsx';
import { TableRound } from '../round/TableRound.tsx';

export default function ChallengeScreen(): ReactNode {
  const text = useText(MODES).duel;
  const route = useRoute();
  const table = useMemo(() => {
    const secret = readChallenge(route);
    return typeof secret === 'string' ? secret : challengeTable(route, secret);
  }, [route]);
  if (typeof table === 'string') return <BadLink fault={table} />;
  return (
    <>
      <TopBar title={text.challenge} />
      <TableRound
        key={route}
        table={table}
        topic={text.challenge}
        next={() => goTo('duel')}
        nextLabel={text.yourTurn}
      />
    </>
  );
}
