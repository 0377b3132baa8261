import type { ReactNode } from 'react';
import { dateOf, isoOf, type Day } from '../../rules/days.ts';
import { useChoice, useSettings } from '../../stores/settings.ts';
import { useToday } from '../../stores/today.ts';
import { hrefTo } from '../../ui/frame/routes.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { CLOSE, MORE, TICK } from '../../ui/icons/icons.ts';
import { formatDay } from '../../ui/locale/dates.ts';
import { useText } from '../../ui/locale/text.ts';
import { mondayOf } from './rules/days.ts';
import { useAttempts } from './store.ts';

import './calendar.css';

const MARKS = { playing: MORE, won: TICK, lost: CLOSE };

interface Props {
  /** That of the words. */
  language: string;
  shown?: Day;
  onPick?: () => void;
}

/** This week so far, and the four before it, with each day's result. */
export function Calendar({ language, shown, onPick }: Props): ReactNode {
  const text = useText().daily;
  const own = useChoice('daily').language;
  const locale = useSettings((settings) => settings.language);
  const [attempts, today] = [useAttempts(language), useToday()];
  const first = mondayOf(today) - 28;
  const days = Array.from(
    { length: Math.max(today, shown ?? 0) - first + 1 },
    (_, index) => first + index,
  );
  return (
    <div className="calendar">
      <h3>{[first, first + days.length - 1].map((day) => formatDay(day, locale)).join(' – ')}</h3>
      {days.slice(0, 7).map((day) => (
        <span key={-day} className="note" aria-hidden="true">
          {formatDay(day, locale, { weekday: 'short' }).slice(0, 3)}
        </span>
      ))}
      {days.map((day) => {
        const { status, misses } = attempts(day) ?? {};
        const count = status === 'won' ? misses : undefined;
        return (
          <a
            key={day}
            className={`button ${status ?? ''}`}
            href={
              language === own
                ? hrefTo('dailyOn', isoOf(day))
                : hrefTo('dailyIn', isoOf(day), language)
            }
            aria-label={[
              formatDay(day, locale),
              text.statuses[status ?? 'new'],
              count === undefined ? [] : text.misses(count),
            ]
              .flat()
              .join(', ')}
            data-focus={day === shown || undefined}
            aria-current={day === shown && 'date'}
            onClick={onPick}
          >
            {dateOf(day).getUTCDate()}
            <small>
              {status && <Icon path={MARKS[status]} />}
              {count}
            </small>
          </a>
        );
      })}
    </div>
  );
}
