import { useSettings } from '../../stores/settings.ts';
import type { StatisticsPart } from '../../ui/frame/mode.ts';
import { streakOf } from './rules.ts';
import { attemptsIn } from './store.ts';

export const statistics: StatisticsPart = {
  figure: {
    name: ({ stats }) => stats.dailyStreak,
    value: (today) => streakOf(attemptsIn(useSettings.getState().wordLanguage), today),
  },
};
