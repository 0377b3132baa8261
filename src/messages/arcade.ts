import { arcade as de } from './de/arcade.ts';
import { arcade as en } from './en/arcade.ts';

export const ARCADE = { de, en };
