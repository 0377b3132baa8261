import type { StatisticsPart } from '../../ui/frame/mode.ts';
import { classicGame } from './store.ts';

export const statistics: StatisticsPart = {
  figure: { name: ({ stats }) => stats.classicBest, value: () => classicGame.latest()?.best ?? 0 },
};
