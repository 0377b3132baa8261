import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { MENUS } from '../../messages/menus.ts';
import { MODES } from '../../messages/modes.ts';
import { streakOf } from '../../rules/hangman/daily.ts';
import type { Statistics, Tally } from '../../rules/statistics.ts';
import { classic } from '../../stores/classic.ts';
import { attempts } from '../../stores/daily.ts';
import { practise } from '../../stores/practice.ts';
import { readStatistics } from '../../stores/results.ts';
import { useSettings } from '../../stores/settings.ts';
import { currentDate } from '../../stores/today.ts';
import { Empty } from '../parts/Empty.tsx';
import { Figures } from '../parts/Figures.tsx';
import { useLoaded } from '../parts/loaded.ts';
import { CHART } from '../parts/more-icons.ts';
import { goTo } from '../parts/route.ts';
import { useText } from '../parts/text.ts';
import { TopBar } from '../parts/TopBar.tsx';
import './stats.css';

/** The chart is a table with bars in it, and so its own text equivalent. */
function Chart({ byMisses, games, wins }: Statistics): ReactNode {
  const text = useText(MODES).stats;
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

function Tallies({
  heading,
  tallies,
  by,
}: {
  heading: string;
  tallies: Tally[];
  by: 'name' | 'spelling';
}): ReactNode {
  const text = useText(MODES).stats;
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
        {tallies.map(({ latest, games, wins }, index) => (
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

function Report(statistics: Statistics): ReactNode {
  const { games, wins, streak, longest, themes, hardest } = statistics;
  const text = useText(MODES).stats;
  const { language, wordLanguage } = useSettings();
  const best = useStore(classic.store, ({ game }) => game?.best ?? 0);
  const [today] = useState(currentDate);
  const daily = useStore(attempts.store, (all) => streakOf(all, wordLanguage, today));
  const [gone, setGone] = useState(false);
  const share = (wins / games).toLocaleString(language, { style: 'percent' });

  async function practiseHardest(): Promise<void> {
    if (await practise(hardest.map(({ latest }) => latest))) goTo('practice/run');
    else setGone(true);
  }

  return (
    <>
      <Figures
        figures={[
          [text.games, games.toLocaleString(language)],
          [`${text.wins} (${share})`, wins.toLocaleString(language)],
          [text.streak, streak],
          [text.longest, longest],
          [text.classicBest, best],
          [text.dailyStreak, daily],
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
              <Tallies heading={text.word} tallies={hardest} by="spelling" />
              <button className="button primary" onClick={() => void practiseHardest()}>
                {text.practise}
              </button>
            </>
          )}
          <output className="note">{gone && text.gone}</output>
        </section>
      </div>
      <section className="card">
        <h2>{text.byTheme}</h2>
        <Tallies heading={text.theme} tallies={themes} by="name" />
      </section>
    </>
  );
}

export default function StatsScreen(): ReactNode {
  const text = useText(MODES).stats;
  const { screens } = useText(MENUS);
  const statistics = useLoaded(readStatistics);
  return (
    <>
      <TopBar title={screens.stats.name} />
      <main className="page stats">
        {statistics &&
          (statistics.games > 0 ? (
            <Report {...statistics} />
          ) : (
            <Empty icon={CHART} title={text.empty} advice={text.emptyAdvice} />
          ))}
      </main>
    </>
  );
}
