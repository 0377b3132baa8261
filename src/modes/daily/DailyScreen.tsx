import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { WORD_LANGUAGES } from '../../languages/index.ts';
import { isoOf, parseDay, type Day } from '../../rules/days.ts';
import { choose, useChoice, useSettings } from '../../stores/settings.ts';
import { useToday } from '../../stores/today.ts';
import { goTo } from '../../ui/frame/address.ts';
import { useLoaded } from '../../ui/frame/loaded.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { parseRoute, routeTo } from '../../ui/frame/routes.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { DOWN } from '../../ui/icons/icons.ts';
import { formatDay } from '../../ui/locale/dates.ts';
import { nameOfLanguage } from '../../ui/locale/language-names.tsx';
import { useText } from '../../ui/locale/text.ts';
import { WordLanguage } from '../../ui/picker/WordLanguage.tsx';
import { Button } from '../../ui/widgets/Button.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { Figures } from '../../ui/widgets/Figures.tsx';
import { Calendar } from './Calendar.tsx';
import { PuzzleScreen } from './PuzzleScreen.tsx';
import { isBegun, isOpen, streakOf } from './rules/days.ts';
import { dailyGame, isBeingPlayed, isSingle, useAttempts } from './store.ts';
import './daily.css';

/** Today. Midnight does not take the puzzle from someone who is in the middle of it. */
function useOpenedDay(): [Day, showToday: () => void] {
  const [day, setDay] = useState(useToday.getState);
  useEffect(() => useToday.subscribe((today) => isBeingPlayed() || setDay(today)), []);
  return [day, () => setDay(useToday.getState)];
}

function Daily({
  asked,
  linked,
}: {
  asked: Day | undefined;
  linked: string | undefined;
}): ReactNode {
  const text = useText().daily;

  const { screens } = useText().menus;
  const language = useSettings((settings) => settings.language);
  const own = useChoice('daily').language;
  const wordLanguage = linked ?? own;
  const attempts = useAttempts(own);
  const shownAttempts = useAttempts(wordLanguage);
  const today = useToday();
  const [choosing, setChoosing] = useState(false);
  const [opened, showToday] = useOpenedDay();
  // A friend further east may be a day ahead.
  const day = asked !== undefined && asked <= today + (linked ? 1 : 0) ? asked : opened;
  const single = isSingle(wordLanguage, day);
  const store = useLoaded(
    useCallback(() => dailyGame(wordLanguage, day, single), [wordLanguage, day, single]),
  );
  const days = useMemo(() => streakOf(shownAttempts, today), [shownAttempts, today]);

  const remark =
    asked !== undefined && asked !== day
      ? text.notYet(formatDay(asked, language))
      : wordLanguage !== own && text.otherLanguage(nameOfLanguage(wordLanguage, language));
  const isToday = day === today && wordLanguage === own;
  const todayOpen = !isToday && isOpen(attempts, today);

  function toToday(): void {
    showToday();
    goTo(routeTo('daily'));
  }

  const toYesterday = () => goTo(routeTo('dailyOn', isoOf(today - 1)));
  const otherDay = todayOpen
    ? { name: text.today, go: toToday }
    : isToday && isBegun(attempts, today - 1)
      ? { name: text.yesterday, go: toYesterday }
      : undefined;

  function changeLanguage(tag: string): void {
    choose('daily', { language: tag });
    if (linked) goTo(routeTo('dailyIn', isoOf(day), tag));
  }

  return (
    <>
      <TopBar title={screens.daily.name} quiet>
        <Button className="theme-button" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
          <span className="name">
            {formatDay(day, language)}
            {wordLanguage !== own && ` (${wordLanguage.toUpperCase()})`}
          </span>
          <span className="unseen">, {text.days}</span>
          <Icon path={DOWN} />
        </Button>
        <Figures className="counters" figures={[[text.inARow(days), days]]} />
      </TopBar>
      {remark && !shownAttempts(day) && <output className="callout daily-remark">{remark}</output>}
      {store && (
        <PuzzleScreen
          key={`${wordLanguage} ${day}`}
          {...{ store, day, otherDay, todayOpen }}
          language={wordLanguage}
        />
      )}
      {choosing && (
        <Dialog title={text.days} onClose={() => setChoosing(false)}>
          <WordLanguage value={wordLanguage} onChange={changeLanguage} />
          <Calendar language={wordLanguage} shown={day} onPick={() => setChoosing(false)} />
          <p className="note">{text.daysNote}</p>
        </Dialog>
      )}
    </>
  );
}

/** `#/daily` is today's puzzle, `#/daily/2026-03-01` that of an earlier day, and `/de` after that its language. */
export default function DailyScreen(): ReactNode {
  const [, date = '', tag] = parseRoute(useRoute());
  const linked = WORD_LANGUAGES.find((language) => language === tag);
  return <Daily key={date} asked={parseDay(date)} linked={linked} />;
}
