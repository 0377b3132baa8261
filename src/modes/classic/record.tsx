import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { dayOf } from '../../rules/days.ts';
import { LIMITS } from '../../rules/round/round.ts';
import { useSettings } from '../../stores/settings.ts';
import { TROPHY } from '../../ui/icons/icons.ts';
import { formatDay } from '../../ui/locale/dates.ts';
import { useText } from '../../ui/locale/text.ts';
import { TitledCard } from '../../ui/widgets/TitledCard.tsx';
import { savedRuns } from './store.ts';

/** The best runs, for the statistics. Nothing if there are none. */
export function useRunsCard(): ReactNode {
  const text = useText();
  const language = useSettings((settings) => settings.language);
  const runs = useStore(savedRuns.store);
  const limits = LIMITS.filter((limit) => runs.some((run) => run.limit === limit));
  return (
    runs.length > 0 && (
      <TitledCard icon={TROPHY} title={text.stats.runs}>
        {limits.map((limit) => (
          <div key={limit} className="stack">
            <h3 className="note">{text.run.bestFive(limit)}</h3>
            <ol className="best-runs">
              {runs
                .filter((run) => run.limit === limit)
                .map(({ id, score, wins, at }, _, [best]) => (
                  <li key={id} style={{ '--share': score / (best?.score ?? score) }}>
                    <strong>{text.run.points(score)}</strong> {text.menus.words(wins)} ·{' '}
                    {formatDay(dayOf(new Date(at)), language, { day: 'numeric', month: 'short' })}
                  </li>
                ))}
            </ol>
          </div>
        ))}
      </TitledCard>
    )
  );
}
