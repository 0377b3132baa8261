import type { Cabinet } from '../../ui/frame/mode.ts';
import picture from './picture.svg';
import { scores } from './store.ts';

export const cabinet: Cabinet = { picture, best: () => scores.read()[0]?.score ?? 0 };
