import { useApp } from '../../stores/app.ts';
import type { MenuStatus } from '../../ui/frame/mode.ts';

export const menuStatus: MenuStatus = ({ menus }) =>
  useApp.getState().roundWaiting ? menus.status.wordWaits : undefined;
