import { useSettings } from '../../stores/settings.ts';
import type { MenuStatus } from '../../ui/frame/mode.ts';
import { reachedIn } from './rules/stars.ts';
import { loadRoute, savedStars } from './store.ts';

export const menuStatus: MenuStatus = async ({ journey, menus }) => {
  const route = await loadRoute(useSettings.getState().wordLanguage);
  const reached = reachedIn(route, savedStars.read());
  if (reached > route.length) return menus.status.done;
  return reached > 1 ? journey.stage(reached) : undefined;
};
