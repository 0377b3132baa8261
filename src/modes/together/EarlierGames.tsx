import { Fragment, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { dayOf } from '../../rules/days.ts';
import { useSettings } from '../../stores/settings.ts';
import { hrefTo } from '../../ui/frame/routes.ts';
import { formatDay } from '../../ui/locale/dates.ts';
import { useText } from '../../ui/locale/text.ts';
import { TitledCard } from '../../ui/widgets/TitledCard.tsx';
import { useNames } from './names.ts';
import { isOver, totals, wordCount, type Match } from './rules/match.ts';
import { matches, matchGame } from './store.ts';

function Row({ match }: { match: Match }): ReactNode {
  const text = useText().together;
  const language = useSettings((settings) => settings.language);
  const names = useNames(match.setup.seats);
  const notes = [
    match.began > 0 && formatDay(dayOf(new Date(match.began)), language),
    isOver(match)
      ? text.finished
      : `${text.resume}: ${text.progress(Math.min(match.at + 1, wordCount(match.setup)), wordCount(match.setup))}`,
  ];
  return (
    <li>
      <a href={hrefTo('match')} onClick={() => matchGame.put(match)}>
        <strong>
          {totals(match).map((score, side) => (
            <Fragment key={side}>
              {side > 0 && ', '}
              <bdi>{names[side]}</bdi> {score}
            </Fragment>
          ))}
        </strong>{' '}
        <span className="note">{notes.filter(Boolean).join(' · ')}</span>
      </a>
    </li>
  );
}

/** The last ten games, to look at or to resume. */
export function EarlierGames(): ReactNode {
  const text = useText().together;
  const all = useStore(matches.store).toSorted((a, b) => b.began - a.began);
  return (
    all.length > 0 && (
      <TitledCard title={text.earlier}>
        <ul className="rallies">
          {all.map((match) => (
            <Row key={match.id} match={match} />
          ))}
        </ul>
      </TitledCard>
    )
  );
}
