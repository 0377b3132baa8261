import { retro as de } from './de/retro.ts';
import { retro as en } from './en/retro.ts';

export const RETRO = { de, en };
export type HangManText = typeof en.hangMan;
export type WordWizeText = typeof en.wordWize;
