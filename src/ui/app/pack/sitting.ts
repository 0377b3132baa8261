import { createStore, type StoreApi } from 'zustand';
import {
  moveOn,
  orderOf,
  outcomesOf,
  resultOf,
  startRun,
  type AssignedTerms,
  type PupilRun,
} from '../../../modes/class/rules/assignment.ts';
import { freshId } from '../../../platform/id.ts';
import { joinCourse, type Course } from '../../../platform/scorm.ts';
import { NO_SOURCE, type Game } from '../../../rules/round/deal.ts';
import { spelling, status, type Round } from '../../../rules/round/round.ts';
import type { WritingAction } from '../../../rules/round/writing.ts';
import type { Pack } from '../../../rules/words/theme.ts';
import type { GameStore } from '../../../stores/play/game.ts';
import { singleRound } from '../../../stores/play/single-round.ts';
import { readPlace, writePlace } from './place.ts';

interface State {
  /** All the words, or those that were missed. */
  pack: Pack;
  run: PupilRun;
}

export interface Sitting {
  store: StoreApi<State>;
  round: GameStore<Game, WritingAction>;
  next: () => void;
  again: (which: 'all' | 'missed') => void;
}

/** Without a platform the tab keeps the place, so that a reload loses nothing. A sandbox allows not even that. */
function tabAsCourse(key: string): Course {
  function attempt<T>(act: (storage: Storage) => T): T | undefined {
    try {
      return act(sessionStorage);
    } catch {
      return undefined;
    }
  }
  return {
    kept: attempt((storage) => storage.getItem(key)) ?? '',
    keep: (state) => attempt((storage) => storage.setItem(key, state)),
    report: () => {},
  };
}

/** What was written, or the word as far as it was guessed. */
function responseIn(round: Round): string {
  if (round.writing) return resultOf(round).written ?? round.puzzle.word;
  return spelling(round)
    .places.map(({ text, key }) => (key === null || round.tried.includes(key) ? text : '_'))
    .join('');
}

/** One player's way through the file's list. A platform hears of the first way only; the rest is practice. */
export function openSitting(whole: Pack, terms: AssignedTerms, edition: string): Sitting {
  const platform = joinCourse();
  const course = platform ?? tabAsCourse(`hangman-file:${edition}`);
  const first = readPlace(course.kept, edition, whole, terms) ?? startRun(whole, terms, freshId());
  const store = createStore<State>(() => ({ pack: whole, run: first }));
  const counts = ({ pack, run }: State) => (platform ? run.id === first.id : pack === whole);

  store.subscribe((state, before) => {
    if (!counts(state)) return;
    const { id, outcomes, round } = state.run;
    course.keep(writePlace(state.run, edition));
    const ended = round && status(round) !== 'playing';
    if (!ended || !before.run.round || status(before.run.round) !== 'playing') return;
    const result = resultOf(round);
    const all = [...outcomes, result];
    const number = (orderOf(whole, id)[outcomes.length] ?? 0) + 1;
    course.report(
      { number, word: round.puzzle.word, response: responseIn(round), correct: result.won },
      Math.round((100 * all.filter(({ won }) => won).length) / whole.cards.length),
      all.length === whole.cards.length,
    );
  });

  const round = singleRound(NO_SOURCE, {
    read: () => store.getState().run.round ?? undefined,
    write: (played) => store.setState(({ run }) => ({ run: { ...run, round: played } })),
    watch: () => {},
  });

  function show(pack: Pack, run: PupilRun): void {
    store.setState({ pack, run });
    if (run.round) round.put({ round: run.round, source: NO_SOURCE });
  }

  return {
    store,
    round,
    next() {
      const { pack, run } = store.getState();
      show(pack, moveOn(pack, terms, run, run.id));
    },
    again(which) {
      const { pack, run } = store.getState();
      const outcomes = outcomesOf(pack, run);
      const missed = { ...pack, cards: pack.cards.filter((_, at) => !outcomes[at]?.won) };
      const chosen = which === 'all' ? whole : missed;
      show(chosen, startRun(chosen, terms, freshId()));
    },
  };
}
