import { Fragment, type ReactNode, useEffect, useMemo } from 'react';
import type { FinishedRound } from '../../rules/finished.ts';
import type { Statistics } from '../../rules/statistics.ts';
import { useApp } from '../../stores/app.ts';
import { months, statisticsIn } from '../../stores/history/results.ts';
import { builtIn, loadThemesOf, useBuiltIn } from '../../stores/library/listing.ts';
import { ownThemeById, useOwnThemes } from '../../stores/library/own-themes.ts';
import { useSettings } from '../../stores/settings.ts';

import { useCollection } from '../../stores/storage/collection.ts';
import { ScrollingScreen } from '../../ui/frame/ScrollingScreen.tsx';
import { ReadError } from '../../ui/frame/ReadError.tsx';
import { hrefTo } from '../../ui/frame/routes.ts';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { CARDS, CHART, WORD } from '../../ui/icons/icons.ts';
import { themeIcon } from '../../ui/icons/theme-icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { LinkButton } from '../../ui/widgets/Button.tsx';
import { TitledCard } from '../../ui/widgets/TitledCard.tsx';
import { Chips } from '../../ui/widgets/Chips.tsx';
import { SceneHead } from '../../ui/widgets/SceneHead.tsx';
import { StatCards } from '../../ui/widgets/StatCards.tsx';
import { Vignette } from '../../ui/widgets/Vignette.tsx';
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

const MOST_NAMED = 12;

function Found({ words }: { words: FinishedRound[] }): ReactNode {
  const { menus } = useText();
  const { theme: id = '', name } = words[0] ?? {};
  const [listed, own] = [useBuiltIn(() => builtIn(id)), useOwnThemes(() => ownThemeById(id))];
  const { scene, icon = '', language } = listed ?? own ?? {};
  useEffect(() => void loadThemesOf(id).catch(() => {}), [id]);
  return (
    <li>
      <Vignette scene={scene} icon={themeIcon(icon)} />
      <p>
        <strong>
          <bdi>{listed?.name ?? name}</bdi>
        </strong>{' '}
        <span>
          {listed
            ? menus.solved(Math.min(words.length, listed.size), listed.size)
            : menus.words(words.length)}
        </span>
      </p>
      <p className="note" lang={language} dir="auto">
        {words
          .slice(0, MOST_NAMED)
          .map(({ spelling }) => spelling)
          .join(' · ')}
      </p>
    </li>
  );
}

function Report({
  statistics,
  children,
}: {
  statistics: Statistics;
  children: ReactNode;
}): ReactNode {
  const { games, wins, hardest, found } = statistics;
  const { streak, best } = useApp();
  const text = useText().stats;
  const language = useSettings((settings) => settings.language);
  const share = (wins / (games || 1)).toLocaleString(language, { style: 'percent' });
  return (
    <>
      <SceneHead scene="theatre">
        <StatCards
          figures={[
            [text.games, games.toLocaleString(language)],
            [`${text.wins} (${share})`, wins.toLocaleString(language)],
            [text.streak, streak],
            [text.longest, Math.max(best, statistics.longest)],
          ]}
        />
      </SceneHead>
      <div className="masonry">
        {children}
        {hardest.length > 0 && (
          <TitledCard icon={CARDS} title={text.hardest}>
            <Chips words={hardest.map(({ latest }) => latest.spelling)} />
            <LinkButton primary label={text.practise} href={hrefTo('practiceHardest')} />
          </TitledCard>
        )}
        {games > 0 && (
          <TitledCard icon={CHART} title={text.chart}>
            <Chart {...statistics} />
          </TitledCard>
        )}
      </div>
      {found.length > 0 && (
        <TitledCard icon={WORD} title={text.found}>
          <ul className="found-words">
            {found.map((words) => (
              <Found key={words[0]?.theme} words={words} />
            ))}
          </ul>
        </TitledCard>
      )}
    </>
  );
}

/** `records` are the cards of those games that have something to show. */
export function StatsScreen({ records }: { records: ReactNode[] }): ReactNode {
  const { stats: text, menus, daily } = useText();
  const results = useCollection(months);
  const statistics = useMemo(() => (results ? statisticsIn(results) : undefined), [results]);
  return (
    <ScrollingScreen title={menus.screens.stats.name} className="stats">
      {statistics === null && <ReadError what="results" onRetry={() => months.read()} />}
      {statistics &&
        (statistics.games > 0 || records.some(Boolean) ? (
          <Report statistics={statistics}>
            {records.map((card, at) => (
              <Fragment key={at}>{card}</Fragment>
            ))}
          </Report>
        ) : (
          <SceneHead scene="theatre" title={text.empty}>
            <p>{text.emptyAdvice}</p>
            <LinkButton primary label={daily.playOn} href={hrefTo('classic')} />
          </SceneHead>
        ))}
      <UndoOffer />
    </ScrollingScreen>
  );
}
