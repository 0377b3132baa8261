import type { Messages } from '../../languages/messages.ts';
import { choiceFor } from '../../stores/settings.ts';
import { reachedIn } from './rules/stars.ts';
import { loadRoute, savedStars } from './store.ts';

export const menuStatus = async ({ journey, menus }: Messages): Promise<string | undefined> => {
  const route = await loadRoute(choiceFor('journey').language);
  const reached = reachedIn(route, savedStars.read());
  if (reached > route.length) return menus.status.done;
  return journey.stage(reached);
};
