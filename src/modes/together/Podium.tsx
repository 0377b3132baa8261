import type { ReactNode } from 'react';
import { useSettings } from '../../stores/settings.ts';
import { hrefTo } from '../../ui/frame/routes.ts';
import { useText } from '../../ui/locale/text.ts';
import { Celebration } from '../../engine/round/Celebration.tsx';
import { Ending } from '../../engine/round/Ending.tsx';
import { Stage } from '../../engine/round/Stage.tsx';
import { Button, LinkButton } from '../../ui/widgets/Button.tsx';
import { useNames } from './names.ts';
import { leaders, places, totals, type Match } from './rules/match.ts';
import { move, startMatch } from './store.ts';

export function Podium({ match }: { match: Match }): ReactNode {
  const text = useText().together;
  const language = useSettings((settings) => settings.language);
  const names = useNames(match.setup.seats);
  const [scores, ranks] = [totals(match), places(match)];
  const order = [...names.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  const winners = leaders(match).map((side) => names[side] ?? '');
  const tie = winners.length > 1;
  const who = new Intl.ListFormat(language).format(winners);
  return (
    <Ending
      picture={<Stage />}
      title={tie ? text.shared(who) : text.wins(who)}
      buttons={
        <>
          {tie && <Button primary label={text.decide} onClick={() => move({ type: 'decide' })} />}
          <Button primary={!tie} label={text.rematch} onClick={() => startMatch(match)} />
          <LinkButton label={text.toSetup} href={hrefTo('together')} />
        </>
      }
    >
      {/* It has the focus, so that a second Enter after the last word starts nothing. */}
      <ol data-focus tabIndex={-1} className="podium" style={{ '--sides': names.length }}>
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
