import { choiceOf } from '../../stores/library/library.ts';
import { useSettings } from '../../stores/settings.ts';
import type { MenuStatus } from '../../ui/frame/mode.ts';
import { countDue } from './store.ts';

export const menuStatus: MenuStatus = async ({ menus }, today) => {
  const due = await countDue(choiceOf(useSettings.getState()), today);
  return due > 0 ? menus.status.due(due) : undefined;
};
