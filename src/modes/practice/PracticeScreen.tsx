import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { loadWriting } from '../../engine/GameScreen.tsx';
import { readStatistics } from '../../stores/history/results.ts';
import { useLearner } from '../../stores/learners.ts';
import { offerUndo } from '../../stores/undo.ts';
import { goTo } from '../../ui/frame/address.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { parseRoute, routeTo } from '../../ui/frame/routes.ts';
import { useText } from '../../ui/locale/text.ts';
import { NewListScreen } from './NewList.tsx';
import { Overview } from './Overview.tsx';
import { NO_PRACTICE } from './rules/session.ts';
import { Session } from './Session.tsx';
import { practiceOf, startPractice } from './store.ts';
import './practice.css';

// Ahead of need, so that the screen is never blank between two words.
void loadWriting();

/** Starts on the words that the statistics call the hardest. */
function Hardest(): ReactNode {
  const { gone } = useText().stats;
  useEffect(() => {
    void readStatistics().then(async (statistics) => {
      const started = await startPractice(statistics?.hardest.map(({ latest }) => latest) ?? []);
      if (!started) offerUndo({ message: gone, routes: [routeTo('stats')] });
      goTo(routeTo(started ? 'practiceRun' : 'stats'), { replace: true });
    });
  }, [gone]);
  return null;
}

export default function PracticeScreen(): ReactNode {
  const [page, theme] = parseRoute(useRoute());
  const store = practiceOf(useLearner());
  const game = useStore(store.store, (state) => state.game) ?? NO_PRACTICE;
  if (page === 'practiceHardest') return <Hardest />;
  if (page === 'practiceList') return <NewListScreen id={theme} />;
  return page === 'practiceRun' ? <Session {...{ store, game }} /> : <Overview game={game} />;
}
