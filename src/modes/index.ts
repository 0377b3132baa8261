import type { Mode } from '../ui/frame/mode.ts';
import { arcade } from './arcade/index.ts';
import { classResults } from './class/index.ts';
import { classic } from './classic/index.ts';
import { daily } from './daily/index.ts';
import { duel } from './duel/index.ts';
import { hangMan } from './hang-man/index.ts';
import { journey } from './journey/index.ts';
import { munchie } from './munchie/index.ts';
import { practice } from './practice/index.ts';
import { sharedTheme } from './shared-theme/index.ts';
import { together } from './together/index.ts';
import { wordMaze } from './word-maze/index.ts';
import { wordWize } from './wordwize/index.ts';

/** The router, the menu, the backup and the tests all go by this list. The menu keeps its order. */
export const MODES: Mode[] = [
  classic,
  journey,
  daily,
  practice,
  together,
  duel,
  arcade,
  hangMan,
  wordWize,
  munchie,
  wordMaze,
  sharedTheme,
  classResults,
];
