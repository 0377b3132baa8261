import type { StatisticsPart } from '../../ui/frame/mode.ts';
import { goTo } from '../../ui/frame/address.ts';
import { startPractice } from './store.ts';

export const statistics: StatisticsPart = {
  action: {
    name: ({ stats }) => stats.practise,
    async run(words) {
      const started = await startPractice(words);
      if (started) goTo('practice/run');
      return started;
    },
  },
};
