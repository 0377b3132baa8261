import { modes as de } from './de/modes.ts';
import { modes as en } from './en/modes.ts';

export const MODES = { de, en };
