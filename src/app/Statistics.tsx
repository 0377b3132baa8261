import type { ReactNode } from 'react';
import { useRunsCard } from '../modes/classic/record.tsx';
import { useDailyCard } from '../modes/daily/record.tsx';
import { useJourneyCard } from '../modes/journey/record.tsx';
import { StatsScreen } from '../tools/statistics/StatsScreen.tsx';

export default function Statistics(): ReactNode {
  return <StatsScreen records={[useRunsCard(), useDailyCard(), useJourneyCard()]} />;
}
