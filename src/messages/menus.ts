import { menus as de } from './de/menus.ts';
import { menus as en } from './en/menus.ts';

export const MENUS = { de, en };

/** Each language in its own words, so that it can be found from any other. */
export const LANGUAGE_NAMES = { de: 'Deutsch', en: 'English' };
