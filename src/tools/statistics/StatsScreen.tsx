import { type ReactNode, useMemo } from 'react';
import { WORD_LANGUAGES } from '../../languages/index.ts';
import type { Statistics } from '../../rules/statistics.ts';
import { useApp } from '../../stores/app.ts';
import { months, statisticsIn } from '../../stores/history/results.ts';
import { ownThemeById } from '../../stores/library/own-themes.ts';
import { useSettings } from '../../stores/settings.ts';

import { useCollection } from '../../stores/storage/collection.ts';
import { ReadError } from '../../ui/frame/ReadError.tsx';
import { hrefTo } from '../../ui/frame/routes.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { CHART } from '../../ui/icons/icons.ts';
import { nameOfLanguage } from '../../ui/locale/language-names.tsx';
import { useText } from '../../ui/locale/text.ts';
import { useOwnThemeList } from '../../ui/picker/own-themes.ts';
import { Empty } from '../../ui/widgets/Empty.tsx';
import { StatCards } from '../../ui/widgets/StatCards.tsx';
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

function ByTheme({ themes }: Statistics): ReactNode {
  const text = useText().stats;
  const own = useSettings((settings) => settings.language);
  useOwnThemeList();
  // A built-in theme's id begins with its language.
  const languageOf = (id: string) =>
    ownThemeById(id)?.language ?? WORD_LANGUAGES.find((tag) => id.startsWith(`${tag}-`));
  const counts = new Map<string, number>();
  for (const { latest } of themes) counts.set(latest.name, (counts.get(latest.name) ?? 0) + 1);
  return (
    <table className="table">
      <thead>
        <tr>
          <th>{text.theme}</th>
          <th>{text.wins}</th>
        </tr>
      </thead>
      <tbody>
        {themes.map(({ latest: { theme, name }, games, wins }) => {
          const language = counts.get(name) !== 1 && languageOf(theme);
          return (
            <tr key={theme}>
              <td>
                <bdi>{name}</bdi>
                {language && ` (${nameOfLanguage(language, own)})`}
              </td>
              <td>{text.outOf(wins, games)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Report({ statistics }: { statistics: Statistics }): ReactNode {
  const { games, wins, hardest } = statistics;
  const { streak, best } = useApp();
  const text = useText().stats;
  const language = useSettings((settings) => settings.language);

  const share = (wins / games).toLocaleString(language, { style: 'percent' });

  return (
    <>
      <StatCards
        figures={[
          [text.games, games.toLocaleString(language)],
          [`${text.wins} (${share})`, wins.toLocaleString(language)],
          [text.streak, streak],
          [text.longest, Math.max(best, statistics.longest)],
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
              <ul className="chips">
                {hardest.map(({ latest }) => (
                  <li key={latest.theme + latest.wordId} dir="auto">
                    {latest.spelling}
                  </li>
                ))}
              </ul>
              <a className="button primary" href={hrefTo('practiceHardest')}>
                {text.practise}
              </a>
            </>
          )}
        </section>
      </div>
      <section className="card">
        <h2>{text.byTheme}</h2>
        <ByTheme {...statistics} />
      </section>
    </>
  );
}

export default function StatsScreen(): ReactNode {
  const text = useText().stats;
  const { screens } = useText().menus;
  const results = useCollection(months);

  const statistics = useMemo(() => (results ? statisticsIn(results) : undefined), [results]);
  return (
    <>
      <TopBar title={screens.stats.name} />
      <main className="page stats">
        {statistics === null && <ReadError what="results" onRetry={() => months.read()} />}
        {statistics &&
          (statistics.games > 0 ? (
            <Report statistics={statistics} />
          ) : (
            <Empty icon={CHART} title={text.empty} advice={text.emptyAdvice} />
          ))}
        <UndoOffer />
      </main>
    </>
  );
}
