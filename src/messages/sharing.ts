import { sharing as de } from './de/sharing.ts';
import { sharing as en } from './en/sharing.ts';

export const SHARING = { de, en };
