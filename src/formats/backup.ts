import * as v from 'valibot';
import { mergeProgress } from '../rules/deck.ts';
import { mergeThemes } from '../rules/editing.ts';
import { mergeAttempts } from '../rules/hangman/daily.ts';
import { mergeMemories } from '../rules/hangman/practice.ts';
import { underway } from '../rules/hangman/round.ts';
import { mergeBooks } from '../rules/marks.ts';
import { mergeScores } from '../rules/scores.ts';
import { mergeResults } from '../rules/statistics.ts';
import { MARKBOOK_SAVE, SITTING_SAVE } from './class.ts';
import { DUEL_SAVE } from './duel.ts';
import { HIGH_SCORES_SAVE } from './high-scores.ts';
import { DAILY_SAVE, MEMORIES_SAVE, PRACTICE_SAVE, RESULTS_SAVE } from './learning.ts';
import { locate, seal, SPARE_MARK, unseal, type SaveFormat } from './save.ts';
import { CLASSIC_SAVE, PROGRESS_SAVE } from './saves.ts';
import { SETTINGS_SAVE } from './settings.ts';
import { BACKUP_FORMAT } from './theme-file.ts';
import { THEME_SAVE } from './theme-save.ts';
import { SCORES_SAVE, WORDWIZE_SAVE } from './wordwize.ts';

export const MAX_BACKUP_BYTES = 200_000_000;
const VERSION = 1;

type Lookup = (key: string) => unknown;

/** Gives the key and the text to write there, or nothing if the backup's entry cannot be read. */
type Merger = (key: string, theirs: string, mine: Lookup) => [string, string] | undefined;

function merger<T>(format: SaveFormat<T>, merge: (mine: T, theirs: T) => T): Merger {
  return (base, text, mine) => {
    const theirs = unseal(format, text);
    if (typeof theirs === 'string') return undefined;
    const { key, data } = locate(format, base, mine);
    return [key, seal(format, data === undefined ? theirs.data : merge(data, theirs.data))];
  };
}

/** How each kind of save is merged, by the start of its key. Merging twice changes nothing. */
const MERGERS = new Map<string, Merger>(
  Object.entries({
    settings: merger(SETTINGS_SAVE, (mine, theirs) => ({ ...theirs, ...mine })),
    classic: merger(CLASSIC_SAVE, (mine, theirs) => ({
      ...(mine.best > 0 || underway(mine.round) ? mine : theirs),
      best: Math.max(mine.best, theirs.best),
    })),
    'hang-man': merger(CLASSIC_SAVE, (mine) => mine),
    wordwize: merger(WORDWIZE_SAVE, (mine, theirs) => (mine.score > 0 ? mine : theirs)),
    scores: merger(SCORES_SAVE, mergeScores),
    'high-scores': merger(HIGH_SCORES_SAVE, (mine, theirs) => ({
      munchie: Math.max(mine.munchie, theirs.munchie),
      wordMaze: Math.max(mine.wordMaze, theirs.wordMaze),
    })),
    daily: merger(DAILY_SAVE, mergeAttempts),
    practice: merger(PRACTICE_SAVE, (mine) => mine),
    duel: merger(DUEL_SAVE, (mine) => mine),
    sitting: merger(SITTING_SAVE, (mine) => mine),
    memories: merger(MEMORIES_SAVE, mergeMemories),
    results: merger(RESULTS_SAVE, mergeResults),
    class: merger(MARKBOOK_SAVE, mergeBooks),
    progress: merger(PROGRESS_SAVE, mergeProgress),
    theme: merger(THEME_SAVE, mergeThemes),
  }),
);

const kindOf = (key: string): string => key.replace(/[/:~].*/s, '');

/** Takes saves as they are stored, so that one that is set aside is in the backup too. */
export function writeBackup(stored: Iterable<[string, unknown]>): string {
  const saves = [...stored].filter(
    ([key, text]) => MERGERS.has(kindOf(key)) && typeof text === 'string',
  );
  return JSON.stringify({ format: BACKUP_FORMAT, version: VERSION, saves });
}

export type BackupFault = 'not-a-backup' | 'damaged' | 'newer' | 'too-large';

const Backup = v.object({ version: v.number(), saves: v.array(v.tuple([v.string(), v.string()])) });

export function readBackup(text: string): [string, string][] | BackupFault {
  if (!text.slice(0, 200).includes(`"${BACKUP_FORMAT}"`)) return 'not-a-backup';
  try {
    const json: unknown = JSON.parse(text);
    if (v.parse(v.pick(Backup, ['version']), json).version > VERSION) return 'newer';
    return v.parse(Backup, json).saves;
  } catch {
    return 'damaged';
  }
}

export interface Merged {
  changes: Map<string, string>;
  /** How many of the backup's entries could not be read. */
  unreadable: number;
}

export function mergeSaves(saves: readonly [string, string][], mine: Lookup): Merged {
  const changes = new Map<string, string>();
  let unreadable = 0;
  for (const [key, text] of saves) {
    const base = key.replace(new RegExp(`${SPARE_MARK}\\d+$`), '');
    const merged = MERGERS.get(kindOf(key))?.(
      base,
      text,
      (each) => changes.get(each) ?? mine(each),
    );
    if (merged) changes.set(...merged);
    else unreadable += 1;
  }
  return { changes, unreadable };
}
