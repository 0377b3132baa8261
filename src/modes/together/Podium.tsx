import type { ReactNode } from 'react';
import { DEFAULT_SCENE } from '../../rules/words/scenes.ts';
import { useSettings } from '../../stores/settings.ts';
import { useText } from '../../ui/locale/text.ts';
import { Celebration } from '../../ui/round/Celebration.tsx';
import { Ending } from '../../ui/round/Ending.tsx';
import { Stage } from '../../ui/round/Stage.tsx';
import { useNames } from './names.ts';
import { leaders, newMatch, places, totals, type Match } from './rules/match.ts';
import { move, putMatch } from './store.ts';

export function Podium({ match }: { match: Match }): ReactNode {
  const text = useText().together;
  const { figure, language } = useSettings();
  const names = useNames(match.setup.seats);
  const [scores, ranks] = [totals(match), places(match)];
  const order = [...names.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  const winners = leaders(match).map((side) => names[side] ?? '');
  const tie = winners.length > 1;
  const who = new Intl.ListFormat(language).format(winners);
  return (
    <Ending
      picture={
        <Stage
          figure={figure}
          scene={DEFAULT_SCENE}
          status="won"
          misses={0}
          limit={match.setup.limit}
          hit={null}
        />
      }
      title={tie ? text.shared(who) : text.wins(who)}
      buttons={
        <>
          {tie && (
            <button className="button primary" data-focus onClick={() => move({ type: 'decide' })}>
              {text.decide}
            </button>
          )}
          <button
            className={tie ? 'button' : 'button primary'}
            data-focus
            onClick={() => putMatch(newMatch(match.setup, match.deck))}
          >
            {text.rematch}
          </button>
          <a className="button" href="#/together">
            {text.toSetup}
          </a>
        </>
      }
    >
      <ol className="podium" style={{ '--sides': names.length }}>
        {order.map((side) => (
          <li
            key={side}
            className={`side-${side}`}
            data-team={names[side]}
            data-score={scores[side]}
            style={{ '--place': ranks[side] ?? 1 }}
          >
            <bdi className="team-name">{names[side]}</bdi>{' '}
            <span className="step">
              <small>{text.place(ranks[side] ?? 1)}</small>{' '}
              <span className="team-score">{scores[side]}</span>{' '}
            </span>
          </li>
        ))}
      </ol>
      <Celebration />
    </Ending>
  );
}
