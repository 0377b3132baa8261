import { useCallback, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { MENUS } from '../../messages/menus.ts';
import { MODES } from '../../messages/modes.ts';
import { PLAY } from '../../messages/play.ts';
import { isoOf, parseDay, type Day } from '../../rules/days.ts';
import { attemptKey, currentDay, streakOf } from '../../rules/hangman/daily.ts';
import { attempts, dailyTable } from '../../stores/daily.ts';
import { useSettings } from '../../stores/settings.ts';
import { currentDate } from '../../stores/today.ts';
import { formatDay } from '../parts/dates.ts';
import { Icon } from '../parts/Icon.tsx';
import { DOWN } from '../parts/icons.ts';
import { useLoaded } from '../parts/loaded.ts';
import { goTo, useRoute } from '../parts/route.ts';
import { Tally } from '../parts/Tally.tsx';
import { useText } from '../parts/text.ts';
import { TopBar } from '../parts/TopBar.tsx';
import { TableRound } from '../round/TableRound.tsx';
import { Calendar } from './Calendar.tsx';
import { ShareResult } from './ShareResult.tsx';
import './daily.css';

function Daily({ asked }: { asked: Day | undefined }): ReactNode {
  const text = useText(MODES).daily;
  const { streak } = useText(PLAY);
  const { screens } = useText(MENUS);
  const { language, wordLanguage } = useSettings();
  const all = useStore(attempts.store);
  // The date when it was last looked at. Play does not change it, so midnight ends no round.
  const [today, setToday] = useState(currentDate);
  const [day, setDay] = useState(() =>
    asked !== undefined && asked <= today ? asked : currentDay(all, wordLanguage, today),
  );
  const [dialog, setDialog] = useState<'days' | 'share'>();
  const table = useLoaded(useCallback(() => dailyTable(wordLanguage, day), [wordLanguage, day]));
  const todayOpen =
    day !== today && (all[attemptKey(wordLanguage, today)]?.status ?? 'playing') === 'playing';

  // An installed app may be brought back days later without being loaded again.
  const comeBack = useEffectEvent(() => {
    if (document.hidden || currentDate() === today) return;
    setToday(currentDate());
    if (asked === undefined) setDay(currentDay(all, wordLanguage, currentDate()));
  });

  useEffect(() => {
    document.addEventListener('visibilitychange', comeBack);
    return () => document.removeEventListener('visibilitychange', comeBack);
  }, []);

  function showDays(): void {
    setToday(currentDate());
    setDialog('days');
  }

  function next(): void {
    if (!todayOpen) showDays();
    else if (asked === undefined) setDay(today);
    else goTo(`daily/${isoOf(today)}`);
  }

  return (
    <>
      <TopBar title={screens.daily.name} quiet>
        <button className="button theme-button" aria-haspopup="dialog" onClick={showDays}>
          <span className="name">{formatDay(day, language)}</span>
          <span className="unseen">, {text.days}</span>
          <Icon path={DOWN} />
        </button>
        <Tally figures={[[streak, streakOf(all, wordLanguage, today)]]} />
      </TopBar>
      {table && (
        <TableRound
          key={day}
          table={table}
          next={next}
          nextLabel={todayOpen ? text.today : text.days}
        >
          <button className="button" onClick={() => setDialog('share')}>
            {text.share}
          </button>
        </TableRound>
      )}
      {dialog === 'days' && (
        <Calendar today={today} shown={day} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'share' && table && (
        <ShareResult table={table} day={day} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}

/** `#/daily` is today's word, and `#/daily/2026-03-01` that of an earlier day. */
export default function DailyScreen(): ReactNode {
  const [, date = ''] = useRoute().split('/');
  return <Daily key={date} asked={parseDay(date)} />;
}
