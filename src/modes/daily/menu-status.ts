import { useSettings } from '../../stores/settings.ts';
import type { MenuStatus } from '../../ui/frame/mode.ts';
import { isOpen } from './rules.ts';
import { attemptsIn } from './store.ts';

export const menuStatus: MenuStatus = ({ menus }, today) =>
  isOpen(attemptsIn(useSettings.getState().wordLanguage), today) ? undefined : menus.status.done;
