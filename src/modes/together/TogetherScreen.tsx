import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useRoute } from '../../ui/frame/route.ts';
import { WithPresets } from '../../ui/frame/WithPresets.tsx';
import { MatchScreen } from './MatchScreen.tsx';
import { NewRally } from './NewRally.tsx';
import { rallies } from './post.ts';
import { RallyScreen } from './RallyScreen.tsx';
import { SetupScreen } from './SetupScreen.tsx';
import { matchStore } from './store.ts';
import './together.css';
import './teams.css';

/** `#/together` sets a match up and `/play` plays it; `/post` begins a rally and `/post/<id>` is one. */
export default function TogetherScreen(): ReactNode {
  const [, part, id] = useRoute().split('/');
  const match = useStore(matchStore, (state) => state.match);
  const rally = useStore(rallies.store).find((each) => each.id === id);
  if (part === 'post' && rally) return <RallyScreen key={`${id} ${rally.number}`} rally={rally} />;
  if (part === 'post') return <NewRally />;
  if (part !== 'play' || !match) return <SetupScreen match={match} />;
  return (
    <WithPresets theme={match.deck.theme}>
      <MatchScreen match={match} />
    </WithPresets>
  );
}
