import { opOn } from '../../formats/saves/change.ts';
import { readDeviceText, writeDeviceText } from '../../platform/storage/device-notes.ts';
import { freshSeed } from '../../platform/seed.ts';
import { perKey } from '../../rules/per-key.ts';
import { puzzleOf } from '../../rules/round/deal.ts';
import { untouched } from '../../rules/round/round.ts';
import type { WordRef } from '../../rules/words/entry.ts';
import { currentLearner, switchLearner } from '../../stores/learners.ts';
import { findTheme, presetsOf, wasEdited } from '../../stores/library/library.ts';
import { findCard, mixIn } from '../../stores/library/listing.ts';
import { createGame, type GameStore } from '../../engine/game.ts';
import { useSettings } from '../../stores/settings.ts';
import { localSave } from '../../stores/storage/local.ts';
import { send } from '../../stores/storage/outbox.ts';
import { today } from '../../stores/today.ts';
import { goTo } from '../../ui/frame/address.ts';
import { routeTo } from '../../ui/frame/routes.ts';
import {
  type FirstTry,
  NO_PRACTICE,
  type Practice,
  PRACTICE,
  type PracticeAction,
  type PracticeDeal,
  type SessionKind,
  type Task,
  wordsLeft,
} from './rules/session.ts';
import { type Answered, MEMORIES_SAVE, PRACTICE_SAVE, progressId, TRIES_SAVE } from './save.ts';

/** The first of the words that still exists. */
async function deal(game: Practice | null): Promise<PracticeDeal | null> {
  const words = wordsLeft(game ?? NO_PRACTICE);
  for (const [index, { theme: themeId, wordId, write, again }] of words.entries()) {
    const theme = await findTheme(themeId);
    const card = theme && (await findCard(theme, wordId));
    if (!theme || !card) continue;
    const { limit, capitals } = useSettings.getState();
    const mix = mixIn(theme.language);
    return {
      puzzle: puzzleOf(card, theme, mix.includes(theme) ? mix : [theme]),
      source: { theme: theme.id, name: theme.name, wordId, choice: '' },
      random: freshSeed(),
      among: await theme.load(),
      terms: {
        limit,
        capitals,
        ...presetsOf(theme.id),
        figure: 'balloons',
        play: write ? 'write' : 'guess',
      },
      queue: words.slice(index + 1),
      again,
    };
  }
  return null;
}

/** When the spellings of a theme were last on screen for a learner. */
const lookName = (learner: string, theme: string): string => `looked:${progressId(learner, theme)}`;

export function noteLook(learner: string, words: readonly WordRef[]): void {
  for (const theme of new Set(words.map((word) => word.theme)))
    writeDeviceText(lookName(learner, theme), String(Date.now()));
}

/** Only writing a word shows that it is known. Guessing it prepares for that. */
function record(learner: string, { theme, ...answer }: FirstTry): void {
  const lookedAt = Number(readDeviceText(lookName(learner, theme)));
  const op: Answered = { type: 'answered', answer: { ...answer, day: today() }, lookedAt };
  void send(
    opOn(TRIES_SAVE, progressId(learner, theme), op),
    opOn(MEMORIES_SAVE, progressId(learner, theme), op),
  );
}

/** A word that was corrected or deleted before its first guess gives way. */
async function isOutdated(game: Practice): Promise<boolean> {
  if (!game.round || !untouched(game.round)) return !game.round && game.queue.length > 0;
  const theme = await findTheme(game.source.theme);
  return !theme || wasEdited(game, () => Promise.resolve([theme]));
}

export type PracticeStore = GameStore<Practice, PracticeAction>;

export const practiceOf = perKey((learner: string): PracticeStore => {
  const save = localSave(PRACTICE_SAVE, learner);
  const read = () => save.read() ?? NO_PRACTICE;
  const game = createGame(PRACTICE, { ...save, read }, { deal, isOutdated });
  game.onEvents((events, { results }) => {
    const latest = results.at(-1);
    if (latest && events.some(({ type }) => type === 'answered')) record(learner, latest);
  });
  return game;
});

/** Resolves to false if none of the words exists any more. */
export async function startPractice(
  words: readonly Task[],
  kind: SessionKind = 'deck',
): Promise<boolean> {
  // From now on this tab keeps to her, and she is on the list.
  switchLearner(currentLearner());
  const game = practiceOf(currentLearner());
  game.act({ type: 'start', words, kind, day: today() });
  await game.next();
  return wordsLeft(game.latest() ?? NO_PRACTICE).length > 0;
}

export async function runPractice(words: readonly Task[], kind: SessionKind): Promise<void> {
  await startPractice(words, kind);
  goTo(routeTo('practiceRun'));
}
