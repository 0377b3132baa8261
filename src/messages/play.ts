import { play as de } from './de/play.ts';
import { play as en } from './en/play.ts';

export const PLAY = { de, en };
export type PlayText = typeof en;
