import { classroom as de } from './de/classroom.ts';
import { classroom as en } from './en/classroom.ts';

export const CLASSROOM = { de, en };
export type ClassText = typeof en;
