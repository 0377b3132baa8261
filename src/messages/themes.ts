import { themes as de } from './de/themes.ts';
import { themes as en } from './en/themes.ts';

export const THEMES = { de, en };
