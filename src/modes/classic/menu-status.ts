import type { Messages } from '../../languages/messages.ts';
import { useApp } from '../../stores/app.ts';
import { useSettings } from '../../stores/settings.ts';
import { savedRuns } from './store.ts';

export function menuStatus({ menus, run }: Messages): string | undefined {
  const { roundWaiting, runWaiting } = useApp.getState();
  const best = savedRuns.read().find(({ limit }) => limit === useSettings.getState().limit);
  return roundWaiting || runWaiting ? menus.status.wordWaits : best && run.toBeat(best.score);
}
