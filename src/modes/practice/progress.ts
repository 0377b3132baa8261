import { useCallback } from 'react';
import { useStore } from 'zustand';
import { practiceChooser } from '../../formats/saves/settings.ts';
import { baseLanguage } from '../../languages/index.ts';
import type { Day } from '../../rules/days.ts';
import { perKey } from '../../rules/per-key.ts';
import { lacking, withEdits } from '../../rules/records.ts';
import { hasClue, hasHint } from '../../rules/words/entry.ts';
import { currentLearner, useLearner } from '../../stores/learners.ts';
import { choiceOf } from '../../stores/library/library.ts';
import type { Listing } from '../../stores/library/listing.ts';
import { useOwnThemes } from '../../stores/library/own-themes.ts';
import { listingOf, playable } from '../../stores/library/packs.ts';
import { useChoice } from '../../stores/settings.ts';
import { type Collection, collectionOf, useCollection } from '../../stores/storage/collection.ts';
import { localSave } from '../../stores/storage/local.ts';
import { savedValue } from '../../stores/storage/saved-value.ts';
import { useToday } from '../../stores/today.ts';
import { useLoaded } from '../../ui/frame/loaded.ts';
import { progressOn } from './rules/known.ts';
import type { Memory } from './rules/memory.ts';
import type { SessionWord } from './rules/session.ts';
import type { Try } from './rules/tries.ts';
import {
  type Answered,
  MEMORIES_SAVE,
  progressId,
  TEST_DAYS_SAVE,
  type TestDay,
  TRIES_SAVE,
} from './save.ts';

export const memories: Collection<Memory[], Answered> = collectionOf(MEMORIES_SAVE);
export const firstTries: Collection<Try[], Answered> = collectionOf(TRIES_SAVE);

const testDaysOf = perKey((learner: string) =>
  savedValue<TestDay[]>(localSave(TEST_DAYS_SAVE, learner), []),
);

/** The day of the current learner's test on a list. */
export const testDayOf = (list: string | null): Day | undefined =>
  testDaysOf(currentLearner())
    .read()
    .find(({ id }) => id === list)?.day;

export const useTestDay = (list: string | null): Day | undefined =>
  useStore(testDaysOf(useLearner()).store, (all) => all.find(({ id }) => id === list)?.day);

export function setTestDay(id: string, day: Day | undefined): void {
  const now = Date.now();
  testDaysOf(currentLearner()).change((all) => [
    ...lacking([{ id }], all),
    withEdits<TestDay>(all.find((each) => each.id === id) ?? { id }, { day }, now),
  ]);
}

export interface PracticeWord extends SessionWord {
  spelling: string;
  /** Set if only the device's voice can ask for it: the language to say it in. */
  spokenIn: string | undefined;
}

export interface Learnt {
  memories: ReadonlyMap<string, Memory[]>;
  tries: ReadonlyMap<string, Try[]>;
}

/** How far a learner is with each word of some themes. */
export async function wordsOfThemes(
  themes: readonly Listing[],
  learner: string,
  learnt: Learnt,
  day: Day,
): Promise<PracticeWord[]> {
  const lists = themes.map(async (theme) => {
    const { id, language, hintLanguage = language } = theme;
    const known = new Map(
      learnt.memories.get(progressId(learner, id))?.map((memory) => [memory.wordId, memory]),
    );
    const tried = new Map<string, Try[]>();
    for (const each of learnt.tries.get(progressId(learner, id)) ?? [])
      tried.set(each.wordId, [...(tried.get(each.wordId) ?? []), each]);
    return (await theme.load()).map((card): PracticeWord => {
      const foreign = hasHint(card) && baseLanguage(hintLanguage) !== baseLanguage(language);

      return {
        theme: id,
        wordId: card.id,
        spelling: card.word,
        ...progressOn(card.word, { tries: tried.get(card.id), memory: known.get(card.id) }, day),
        foreign,
        spokenIn: hasClue(card) || card.recording ? undefined : language,
      };
    });
  });
  return (await Promise.all(lists)).flat();
}

export interface ListProgress {
  /** Undefined while they load, and if what has been learnt cannot be read. */
  words: PracticeWord[] | undefined;
  unread: boolean;
}

/** How far the current learner is with the chosen list. */
export function useProgress(): ListProgress {
  const [learner, day] = [useLearner(), useToday()];
  const choice = useChoice(practiceChooser(learner));
  const [known, tried] = [useCollection(memories), useCollection(firstTries)];
  const edition = useOwnThemes((own) => own?.entries.get(choice.theme ?? ''));
  const words = useLoaded(
    useCallback(async () => {
      // Or every word would pass for new.
      if (!known?.complete || !tried?.complete) return undefined;
      const learnt = { memories: known.entries, tries: tried.entries };
      return wordsOfThemes(
        edition && playable(edition) ? [listingOf(edition)] : await choiceOf(choice).themes(),
        learner,
        learnt,
        day,
      );
    }, [choice, edition, learner, known, tried, day]),
  );
  return { words, unread: known?.complete === false || tried?.complete === false };
}
