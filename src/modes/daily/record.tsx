import type { ReactNode } from 'react';
import { useChoice } from '../../stores/settings.ts';
import { useToday } from '../../stores/today.ts';
import { CALENDAR } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { TitledCard } from '../../ui/widgets/TitledCard.tsx';
import { Calendar } from './Calendar.tsx';
import { streakOf } from './rules/days.ts';
import { useAttempts } from './store.ts';

/** The calendar, for the statistics. Nothing if it would be empty. */
export function useDailyCard(): ReactNode {
  const { daily: text, menus } = useText();
  const { language } = useChoice('daily');
  const [attempts, today] = [useAttempts(language), useToday()];
  return (
    Array.from({ length: 35 }, (_, back) => attempts(today - back)).some(Boolean) && (
      <TitledCard icon={CALENDAR} title={menus.screens.daily.name}>
        <Calendar language={language} />
        <p className="note">
          {text.streak(streakOf(attempts, today))} {text.daysNote}
        </p>
      </TitledCard>
    )
  );
}
