import { highScores } from '../../stores/play/arcade.ts';
import type { Cabinet } from '../../ui/frame/mode.ts';
import picture from './picture.svg';

export const cabinet: Cabinet = { picture, best: () => highScores.read().munchie };
