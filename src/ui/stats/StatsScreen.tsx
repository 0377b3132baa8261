import { use, useCallback, useState, type ReactNode } from 'react';
import { downloaded } from '../../platform/network.ts';
import type { Statistics, Totals } from '../../rules/statistics.ts';
import { readStatistics } from '../../stores/play/statistics.ts';
import { useSettings } from '../../stores/settings.ts';

import { useAttempt } from '../frame/attempt.tsx';
import { useLoaded, useStored } from '../frame/loaded.ts';
import { Modes, type StatisticsPart } from '../frame/mode.ts';
import { ReadError } from '../frame/ReadError.tsx';
import { TopBar } from '../frame/TopBar.tsx';
import { CHART } from '../icons/icons.ts';
import { useText } from '../locale/text.ts';
import { Empty } from '../widgets/Empty.tsx';
import { StatCards } from '../widgets/StatCards.tsx';
import './stats.css';

/** The chart is a table with bars in it, and so its own text equivalent. */
function Chart({ byMisses, games, wins }: Statistics): ReactNode {
  const text = useText().stats;
  const bars = [...byMisses.entries(), [text.lost, games - wins] as const];
  const most = Math.max(...bars.map(([, count]) => count));
  return (
    <table className="table chart">
      <thead>
        <tr>
          <th>{text.misses}</th>
          <th>{text.rounds}</th>
        </tr>
      </thead>
      <tbody>
        {bars.map(([name, count]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td style={{ '--share': count / most }}>{count}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TotalsTable({
  heading,
  totals,
  by,
}: {
  heading: string;
  totals: Totals[];
  by: 'name' | 'spelling';
}): ReactNode {
  const text = useText().stats;
  return (
    <table className="table">
      <thead>
        <tr>
          {[heading, text.games, text.wins].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {totals.map(({ latest, games, wins }, index) => (
          <tr key={index}>
            <td>
              <bdi>{latest[by]}</bdi>
            </td>
            <td>{games}</td>
            <td>{wins}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Report({
  statistics,
  parts,
}: {
  statistics: Statistics;
  parts: StatisticsPart[];
}): ReactNode {
  const { games, wins, streak, longest, themes, hardest } = statistics;
  const messages = useText();
  const text = messages.stats;
  const language = useSettings((settings) => settings.language);

  const [gone, setGone] = useState(false);
  const { attempt, error } = useAttempt();
  const share = (wins / games).toLocaleString(language, { style: 'percent' });

  return (
    <>
      <StatCards
        figures={[
          [text.games, games.toLocaleString(language)],
          [`${text.wins} (${share})`, wins.toLocaleString(language)],
          [text.streak, streak],
          [text.longest, longest],
        ]}
      />
      <div className="reports">
        <section className="card">
          <h2>{text.chart}</h2>
          <Chart {...statistics} />
        </section>
        <section className="card">
          <h2>{text.hardest}</h2>
          {hardest.length === 0 ? (
            <p>{text.noneHard}</p>
          ) : (
            <>
              <TotalsTable heading={text.word} totals={hardest} by="spelling" />
              {parts.map(({ action: { name, run } }, index) => (
                <button
                  key={index}
                  className="button primary"
                  onClick={() =>
                    attempt(async () => setGone(!(await run(hardest.map(({ latest }) => latest)))))
                  }
                >
                  {name(messages)}
                </button>
              ))}
              {error}
            </>
          )}
          <output className="note">{gone && text.gone}</output>
        </section>
      </div>
      <section className="card">
        <h2>{text.byTheme}</h2>
        <TotalsTable heading={text.theme} totals={themes} by="name" />
      </section>
    </>
  );
}

export default function StatsScreen(): ReactNode {
  const text = useText().stats;
  const { screens } = useText().menus;
  const [statistics, retry] = useStored(readStatistics);
  const modes = use(Modes);
  const parts = useLoaded(
    useCallback(
      () =>
        downloaded(Promise.all(modes.flatMap(({ loadStatistics }) => loadStatistics?.() ?? []))),
      [modes],
    ),
  );
  return (
    <>
      <TopBar title={screens.stats.name} />
      <main className="page stats">
        {statistics === null && <ReadError what="results" onRetry={retry} />}
        {statistics &&
          parts &&
          (statistics.games > 0 ? (
            <Report statistics={statistics} parts={parts.map((part) => part.statistics)} />
          ) : (
            <Empty icon={CHART} title={text.empty} advice={text.emptyAdvice} />
          ))}
      </main>
    </>
  );
}
