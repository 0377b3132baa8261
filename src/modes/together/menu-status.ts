import type { MenuStatus } from '../../ui/frame/mode.ts';
import { rallies } from './post.ts';
import { phaseOf } from './rules/rally.ts';

export const menuStatus: MenuStatus = ({ together }) =>
  rallies.read().some((rally) => phaseOf(rally) !== 'waiting') ? together.yourTurn : undefined;
