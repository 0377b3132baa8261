import type { Cabinet } from '../../ui/frame/mode.ts';
import picture from './picture.svg';
import { hangManGame } from './store.ts';

export const cabinet: Cabinet = { picture, best: () => hangManGame.latest()?.best ?? 0 };
