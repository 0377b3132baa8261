import { create } from 'zustand';
import { inTab } from '../../platform/storage/tab.ts';
import { createGame, type GameStore } from '../../engine/game.ts';
import { freshId } from '../../platform/id.ts';
import { joinCourse, type Course } from '../../platform/scorm.ts';
import {
  dealInOrder,
  FIXED_LIST,
  inListOrder,
  runOf,
  type FixedRun,
} from '../../rules/game/fixed-list.ts';
import type { ListAction } from '../../rules/game/list.ts';
import { outcomeOf } from '../../rules/round/outcome.ts';
import { endsRound } from '../../rules/round/reducer.ts';
import { spelling, type Round } from '../../rules/round/round.ts';
import type { Presets } from '../../rules/words/editing.ts';
import { sameRef } from '../../rules/words/entry.ts';
import type { Pack } from '../../rules/words/theme.ts';
import { readPlace, runIdIn, writePlace } from './place.ts';

export interface FileGame extends GameStore<FixedRun, ListAction> {
  /** Whether it is on a school platform, and does not count there. */
  isPractice: () => boolean;
  /** Whether the platform has not taken the latest grade. */
  useUnsent: () => boolean;
}

/** What was written, or the word as far as it was guessed. */
function responseIn(round: Round): string {
  if (round.kind === 'write') return outcomeOf(round).written ?? round.puzzle.word;
  return spelling(round)
    .places.map(({ text, key }) => (key === null || round.tried.includes(key) ? text : '_'))
    .join('');
}

/** Reports the grade so far, with the word just finished or with all of them. */
function report(course: Course, pack: Pack, run: FixedRun, all: boolean): void {
  const { round, source } = run;
  const interactions = inListOrder(pack, run).flatMap((word, index) => {
    if (!word) return [];
    const response = round && sameRef(word, source) ? responseIn(round) : undefined;
    return { index, word: word.spelling, correct: word.won, response };
  });
  if (interactions.length === 0) return;
  const size = pack.cards.length;
  course.report(
    interactions.filter(({ response }) => all || response !== undefined),
    {
      score: Math.round((100 * interactions.filter(({ correct }) => correct).length) / size),
      complete: interactions.length === size,
    },
  );
}

/** One player's way through the file's list. A platform hears of the first way only; the rest is practice. */
export function openGameFile(pack: Pack, terms: Presets, editions: [string, string]): FileGame {
  const useUnsent = create(() => false);
  const platform = joinCourse(pack.cards.length, (arrived) => useUnsent.setState(!arrived, true));
  let graded = platform?.kept ?? '';
  // Pupils may share a tab, so practice is kept apart for each pupil and graded try.
  const key = () =>
    ['hangman-file', editions[0], platform?.pupil, runIdIn(graded)].filter(Boolean).join(':');
  let course = platform?.graded ? platform : undefined;
  const places = [course ? '' : inTab((storage) => storage.getItem(key())), platform?.kept];
  let run =
    places.map((kept) => readPlace(kept ?? '', editions, pack, terms)).find(Boolean) ??
    runOf(pack, terms, freshId());
  // The platform may have the place without the grade, if a commit was lost.
  if (course) report(course, pack, run, true);

  function write(next: FixedRun): void {
    // Whatever follows the summary is practice.
    if (!run.round) course = undefined;
    const place = writePlace(pack, next, editions[0]);
    if (course) course.keep((graded = place));
    else inTab((storage) => storage.setItem(key(), place));

    run = next;
  }

  const game = createGame(
    FIXED_LIST,
    { read: () => run, write, watch: () => {} },
    { deal: () => dealInOrder(pack, run) },
  );
  game.onEvents((events, next) => {
    if (!course || !endsRound(events)) return;
    // Events come before the save, and the place has to go with the grade.
    write(next);
    report(course, pack, next, false);
  });
  return { ...game, useUnsent, isPractice: () => platform !== undefined && !course };
}
