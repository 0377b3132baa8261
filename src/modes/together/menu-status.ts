import type { MenuStatus } from '../../ui/frame/mode.ts';
import { awaitsPlayer, rallies } from './post.ts';

export const menuStatus: MenuStatus = ({ together }) =>
  awaitsPlayer(rallies.read()) ? together.yourTurn : undefined;
