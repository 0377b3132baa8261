import { HIGH_SCORES_SAVE } from '../../formats/saves/records.ts';
import type { Messages } from '../../languages/messages.ts';
import { localSave } from '../../stores/storage/local.ts';

export function menuStatus({ run }: Messages): string | undefined {
  const best = Math.max(0, ...Object.values(localSave(HIGH_SCORES_SAVE).read() ?? {}));
  return best > 0 ? run.toBeat(best) : undefined;
}
