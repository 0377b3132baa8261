import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { isoOf, parseDay, type Day } from '../../rules/days.ts';
import { useSettings } from '../../stores/settings.ts';
import { useToday } from '../../stores/today.ts';
import { Counters } from '../../ui/frame/Counters.tsx';
import { useLoaded } from '../../ui/frame/loaded.ts';
import { goTo } from '../../ui/frame/address.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { DOWN } from '../../ui/icons/icons.ts';
import { formatDay } from '../../ui/locale/dates.ts';
import { usePlayText, useText } from '../../ui/locale/text.ts';
import { StoredRound } from '../../ui/round/StoredRound.tsx';
import { Calendar } from './Calendar.tsx';
import { currentDay, streakOf } from './rules.ts';
import { ShareResult } from './ShareResult.tsx';
import { dailyGame, useAttempts } from './store.ts';
import './daily.css';

function Daily({ asked }: { asked: Day | undefined }): ReactNode {
  const text = useText().daily;
  const { streak } = usePlayText();
  const { screens } = useText().menus;
  const { language, wordLanguage } = useSettings();
  const attempts = useAttempts(wordLanguage);
  const today = useToday();
  const [dialog, setDialog] = useState<'days' | 'share'>();
  // Chosen once for each date and not with each guess, so that a round's result stays up.
  const [opened, setOpened] = useState(() => ({ on: today, day: currentDay(attempts, today) }));
  if (opened.on !== today) setOpened({ on: today, day: currentDay(attempts, today) });
  const day = asked !== undefined && asked <= today ? asked : opened.day;
  const game = useLoaded(useCallback(() => dailyGame(wordLanguage, day), [wordLanguage, day]));
  const days = useMemo(() => streakOf(attempts, today), [attempts, today]);
  const todayOpen = day !== today && (attempts(today)?.status ?? 'playing') === 'playing';
  const showDays = () => setDialog('days');

  function next(): void {
    if (!todayOpen) showDays();
    else if (asked === undefined) setOpened({ on: today, day: today });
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
        <Counters figures={[[streak, days]]} />
      </TopBar>
      {game && (
        <StoredRound
          key={day}
          stored={game}
          next={next}
          nextLabel={todayOpen ? text.today : text.days}
        >
          <button className="button" onClick={() => setDialog('share')}>
            {text.share}
          </button>
        </StoredRound>
      )}
      {dialog === 'days' && (
        <Calendar today={today} shown={day} onClose={() => setDialog(undefined)} />
      )}
      {dialog === 'share' && game && (
        <ShareResult stored={game} day={day} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}

/** `#/daily` is today's word, and `#/daily/2026-03-01` that of an earlier day. */
export default function DailyScreen(): ReactNode {
  const [, date = ''] = useRoute().split('/');
  return <Daily key={date} asked={parseDay(date)} />;
}
