import * as v from 'valibot';
import { LEARNERS_SAVE, UNNAMED } from '../../formats/saves/learners.ts';
import {
  entriesOf,
  mergeInto,
  type Migration,
  readEntry,
  retired,
  type Stored,
} from '../../formats/saves/migration.ts';
import { keyOf, type Save, seal } from '../../formats/saves/save.ts';
import { practiceChooser, type Settings, SETTINGS_SAVE } from '../../formats/saves/settings.ts';
import { THEME_SAVE } from '../../formats/saves/themes.ts';
import { DAY_MS } from '../../rules/days.ts';
import { byId } from '../../rules/records.ts';
import { spellingOf } from '../../rules/words/entry.ts';
import type { Memory } from './rules/memory.ts';
import { mergeTries, type Try } from './rules/tries.ts';
import {
  MEMORIES_SAVE,
  parseProgressId,
  PRACTICE_SAVE,
  progressId,
  TEST_DAYS_SAVE,
  TRIES_SAVE,
} from './save.ts';

const IN_THEMES: Save<unknown>[] = [MEMORIES_SAVE, TRIES_SAVE];
const PER_LEARNER: Save<unknown>[] = [...IN_THEMES, PRACTICE_SAVE, TEST_DAYS_SAVE];

/** Gives each learner's saves to the learner that `ownerOf` names, or deletes them if it names none. */
function moveSaves(
  saves: Map<string, unknown>,
  ownerOf: (learner: string) => string | undefined,
): void {
  for (const save of PER_LEARNER)
    for (const { key, id, data } of entriesOf(save, saves)) {
      const [learner, theme] = IN_THEMES.includes(save) ? parseProgressId(id) : [id];
      const owner = ownerOf(learner);
      if (owner === learner) continue;
      saves.delete(key);
      if (owner !== undefined)
        mergeInto(saves, save, theme === undefined ? owner : progressId(owner, theme), data);
    }
}

function moveChoices(
  saves: Map<string, unknown>,
  choicesFrom: (choices: Settings['choices']) => Settings['choices'],
): void {
  for (const { key, data } of entriesOf(SETTINGS_SAVE, saves))
    saves.set(key, seal(SETTINGS_SAVE, { ...data, choices: choicesFrom(data.choices ?? {}) }));
}

const OldLists = retired({
  key: LEARNERS_SAVE.key,
  read: (data) =>
    v.parse(
      v.object({
        current: v.string(),
        all: v.array(v.object({ id: v.string(), theme: v.nullable(v.string()) })),
      }),
      data,
    ),
});

/** The first child had the empty id, all children shared their test days, and a removed child's saves stayed. */
export const separateLearners: Migration = (saves) => {
  for (const { key, data: learners } of entriesOf(LEARNERS_SAVE, saves, 2)) {
    const { current = '', all = [] } = readEntry(OldLists, '', saves) ?? {};
    const ids = new Map(all.map(({ id }, at) => [id, learners.all[at]?.id]));
    const testDays = readEntry(TEST_DAYS_SAVE, '', saves);
    moveSaves(saves, (id) => ids.get(id));
    if (testDays) for (const { id } of learners.all) mergeInto(saves, TEST_DAYS_SAVE, id, testDays);
    moveChoices(saves, ({ practice, ...others }) => {
      const own = all.map(({ id, theme }) => [
        practiceChooser(ids.get(id) ?? ''),
        id === current ? { ...practice } : { ...practice, theme },
      ]);
      return { ...others, ...Object.fromEntries(own) };
    });
    saves.set(key, seal(LEARNERS_SAVE, learners));
  }
  if (entriesOf(MEMORIES_SAVE, saves).some(({ id }) => parseProgressId(id)[0] === ''))
    mergeInto(saves, LEARNERS_SAVE, '', { current: '', all: [UNNAMED] });
};

/** Whose each try is. A try is known by its time and word. */
const ownersOfTries = (saves: Stored): Map<string, string> =>
  new Map(
    entriesOf(TRIES_SAVE, saves).flatMap(({ id, data }) =>
      data.map(({ at, wordId }) => [`${at} ${wordId}`, parseProgressId(id)[0]]),
    ),
  );

/** Since a backup was made, its child may have been joined with another, or given her name and with it an id. */
export const followLearners: Migration = (saves, { device }) => {
  const [mine, theirs] = [device, saves].map((each) => readEntry(LEARNERS_SAVE, '', each));
  if (!device || !mine || !theirs) return;
  const owners = new Map(
    mine.all.flatMap(({ id, formerIds = [] }) => formerIds.map((former) => [former, id])),
  );
  const here = ownersOfTries(device);
  for (const [each, owner] of ownersOfTries(saves))
    if (owner === '' && here.get(each)) owners.set('', here.get(each) ?? '');
  moveSaves(saves, (id) => owners.get(id) ?? id);
  saves.set(
    keyOf(LEARNERS_SAVE),
    seal(LEARNERS_SAVE, { ...theirs, all: theirs.all.filter(({ id }) => !owners.has(id)) }),
  );
};

/** Older tries and memories do not say which spelling was asked, and the oldest release kept no tries. */
export const noteSpellings: Migration = (saves) => {
  for (const { key, id, data: memories } of entriesOf(MEMORIES_SAVE, saves, 3)) {
    const words = byId(readEntry(THEME_SAVE, parseProgressId(id)[1], saves)?.words ?? []);
    function withSpelling<T extends { wordId: string }>(record: T, at: number): T {
      const entry = words.get(record.wordId);
      // A word's id is its first spelling.
      return entry
        ? { ...record, spelling: (entry.edited?.word ?? 0) > at ? entry.id : spellingOf(entry) }
        : record;
    }
    const tries = readEntry(TRIES_SAVE, id, saves) ?? [];
    const latest = new Map(tries.map(({ wordId, at }) => [wordId, at]));
    const timeOf = ({ wordId, day }: Memory) => latest.get(wordId) ?? (day + 1) * DAY_MS - 1;
    // From the second step on, a word was written without a look.
    const implied = memories
      .filter(({ wordId, step }) => step > 1 && !latest.has(wordId))
      .map((memory) => ({ wordId: memory.wordId, day: memory.day, at: timeOf(memory) }));
    saves.set(
      key,
      seal(
        MEMORIES_SAVE,
        memories.map((memory) => withSpelling(memory, timeOf(memory))),
      ),
    );
    const all = mergeTries(tries, implied).map((each: Try) =>
      each.spelling ? each : withSpelling(each, each.at),
    );
    if (all.length > 0) saves.set(keyOf(TRIES_SAVE, id), seal(TRIES_SAVE, all));
  }
};
