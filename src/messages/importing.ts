import { importing as de } from './de/importing.ts';
import { importing as en } from './en/importing.ts';

export const IMPORTING = { de, en };
