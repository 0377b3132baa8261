import { type ReactNode, useState } from 'react';
import type { Day } from '../../rules/days.ts';
import { useToday } from '../../stores/today.ts';
import { useInterval } from '../../ui/frame/listening.ts';
import { useText } from '../../ui/locale/text.ts';
import { type DailyGame, totalMisses } from './rules/attempt.ts';
import { mondayOf } from './rules/days.ts';
import { computersMisses, type Duels, tallyOf } from './rules/duel.ts';

function minutesToMidnight(): number {
  return Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
}

function Countdown(): ReactNode {
  const text = useText().daily;
  const [minutes, setMinutes] = useState(minutesToMidnight);
  useInterval(5000, () => setMinutes(minutesToMidnight));
  return text.nextIn(Math.floor(minutes / 60), minutes % 60);
}

interface Props {
  game: DailyGame;
  day: Day;
  duels: Duels;
  /** Whether there is nothing to wait for, since today's puzzle is still to be played. */
  todayOpen: boolean;
}

/** The player's misses beside the computer's. */
export function Afterwards({ game, day, duels, todayOpen }: Props): ReactNode {
  const text = useText().daily;
  const today = useToday();
  const duel = duels[day];
  const { named } = game.attempt;
  return (
    <section className="afterwards" aria-label={text.missesTitle}>
      <dl className="duel">
        <div data-ahead={duel?.winner === 'player' || undefined}>
          <dt>{text.you}</dt>
          <dd>{text.misses(totalMisses(game))}</dd>
        </div>
        {duel && (
          <div data-ahead={duel.winner === 'computer' || undefined}>
            <dt>{text.computer}</dt>
            <dd>{text.misses(computersMisses(game, duel.keys))}</dd>
          </div>
        )}
      </dl>
      <p>
        {named && text.namedAt(named.at + 1)} {duel && text.comparison[duel.winner]}{' '}
        {duel && (
          <span className="tally">
            {day >= mondayOf(today) && text.thisWeek(...tallyOf(duels, mondayOf(today)))}{' '}
            {text.inAll(...tallyOf(duels))}
          </span>
        )}{' '}
        {!todayOpen && (
          <span className="note">
            <Countdown />
          </span>
        )}
      </p>
    </section>
  );
}
