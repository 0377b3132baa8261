// The rules of "Write it". They set the round's usual fields, so that streaks, sounds and records
// need no special case.
import { soundAlikes } from '../../languages/homophones.ts';
import { baseLanguage } from '../../languages/index.ts';
import { hashOf } from '../hash.ts';
import { answersOf } from '../words/answers.ts';
import { type Content, hasClue, hasHint } from '../words/entry.ts';
import { articleOf, capital } from '../words/letters.ts';
import { opensSentence } from '../words/sentence.ts';
import { type Mark, marksFor, plain, typeable, withSignsOf } from './marking.ts';
import type { Step } from './reducer.ts';
import { blanks, newRound, status, type Puzzle, type Round, type Writing } from './round.ts';

const TRIES = 3;
/** Enough for the longest word, even if every letter has combining marks. */
export const MAX_ANSWER = 240;

/** As many signs as fit in two extra rows of tiles. */
const MOST_SIGNS = 20;

export type WritingAction =
  | { type: 'write'; answer: string }
  // `pass` is a try with nothing written.
  | { type: 'check' | 'pass' | 'look' | 'cover' };

// Cached, so that a long list is scanned once and not for every word.
const alphabets = new WeakMap<readonly Content[], string[]>();

function alphabetOf(words: readonly Content[]): string[] {
  const found = alphabets.get(words) ?? [
    ...new Set(plain(words.map(({ word }) => word).join(' '))),
  ];
  alphabets.set(words, found);
  return found;
}

/**
 * The extra tiles. They come from the whole theme, so that they do not give the word away. If there
 * are too many, the word's own signs are kept with some of the others.
 */
function signsFor({ word, keys, language }: Puzzle, alphabet: readonly string[]): string[] {
  const small = (sign: string) => {
    const lower = sign.toLocaleLowerCase(language);
    return lower.length === sign.length ? lower : sign;
  };
  const typed = new Set([' ', ...keys.map(small)]);
  const own = new Set(Array.from(plain(word), small).filter((sign) => !typed.has(sign)));
  const others = [...new Set(alphabet.map(small))]
    .filter((sign) => !typed.has(sign) && !own.has(sign))
    .sort((a, b) => hashOf(a + word) - hashOf(b + word));
  return [...own, ...others].slice(0, Math.max(MOST_SIGNS, own.size)).sort();
}

/** `among` is all the words of the puzzle's theme. */
export function writingRound(puzzle: Puzzle, among: readonly Content[], capitals = true): Round {
  const alphabet = alphabetOf(among);
  const hasSmall = alphabet.some((sign) => capital(sign, puzzle.language) !== sign);
  return {
    ...newRound(puzzle, { limit: TRIES, helps: [] }, 0),
    kind: 'write',
    puzzle,
    writing: {
      capitals: capitals && hasSmall,
      signs: signsFor(puzzle, alphabet),
      answer: '',
      mistakes: [],
      shown: false,
    },
  };
}

/** The article that stands before the answer. */
export function givenOf({ word, language, articles }: Puzzle): string {
  return articles ? articleOf(word, language) : '';
}

/**
 * Marks an answer against the closest accepted spelling. Writing an article that already shows is
 * optional.
 */
export function marksOf({ puzzle, writing }: Round, answer: string): Mark[] {
  const given = givenOf(puzzle);
  const repeated = plain(answer).toLowerCase().startsWith(given.toLowerCase().replace('’', "'"));
  const own = repeated ? plain(answer).slice(given.length) : answer;
  const standard = { language: puzzle.language, capitals: writing?.capitals ?? true };
  const mistakes = (marks: Mark[]) => marks.filter(({ kind }) => kind !== 'right').length;
  const words = [...answersOf(puzzle.word), puzzle.word];
  const spellings = opensSentence(puzzle, puzzle.language)
    ? [
        ...words,
        ...words.map((word) => word.replace(/\p{L}/u, (first) => capital(first, puzzle.language))),
      ]
    : words;
  return [...new Set(spellings)]
    .map((word) => (word.startsWith(given) ? word.slice(given.length) : word))
    .map((word) => {
      const typed = marksFor(
        typeable(own, puzzle.language),
        typeable(word, puzzle.language),
        standard,
      );
      // A correction shows the word as its author wrote it.
      return mistakes(typed) === 0 ? typed : marksFor(withSignsOf(word, own), word, standard);
    })
    .reduce((best, marks) => (mistakes(marks) < mistakes(best) ? marks : best));
}

/**
 * Whether the word is read aloud as the cue. It is not if the hint is a translation, since the
 * player must then recall the word.
 */
export function isDictation(puzzle: Puzzle): boolean {
  const { sentence, recording, language, hintLanguage = language } = puzzle;
  return (
    !hasHint(puzzle) ||
    (Boolean(sentence || recording) && baseLanguage(hintLanguage) === baseLanguage(language))
  );
}

/**
 * The player may look at the word in a dictation (the sound may fail), if it has no written hint,
 * or after a wrong try.
 */
export function mayLook({ puzzle, writing }: Round): boolean {
  return isDictation(puzzle) || puzzle.hint === '' || Boolean(writing?.mistakes.length);
}

function look(round: Round, writing: Writing): Round {
  // A look before the first try is no mistake, but a markbook has to show it.
  const first = writing.mistakes.length === 0;
  const hinted = round.hinted || first;
  // The answer is cleared, or the word could be copied a letter at a time.
  return {
    ...changed(round, writing, { answer: '', shown: true, ...(first && { seen: true }) }),
    hinted,
  };
}

const changed = (round: Round, writing: Writing, change: Partial<Writing>): Round => ({
  ...round,
  kind: 'write',
  writing: { ...writing, ...change },
});

function mistaken(round: Round, writing: Writing, answer: string): Step {
  const mistakes = [...writing.mistakes, answer];
  const next = {
    ...changed(round, writing, { answer: '', mistakes, shown: true }),
    penalties: mistakes.length,
  };
  return [next, [{ type: status(next) === 'lost' ? 'lost' : 'wrong-word' }]];
}

function check(round: Round, writing: Writing): Step {
  const answer = plain(writing.answer);
  if (answer === '') return [round, []];
  if (marksOf(round, answer).every(({ kind }) => kind === 'right'))
    return [{ ...round, tried: [...new Set(blanks(round))] }, [{ type: 'won' }]];
  // By ear alone, nobody can tell "their" from "there".
  const { puzzle } = round;
  const byEarAlone = writing.mistakes.length === 0 && !writing.seen && !hasClue(puzzle);
  const isAlike = soundAlikes(puzzle.word, puzzle.language).some(
    (alike) => alike.toLowerCase() === answer.toLowerCase(),
  );
  return byEarAlone && isAlike
    ? [look(round, writing), [{ type: 'sounded-alike' }]]
    : mistaken(round, writing, answer);
}

/** An action that changes nothing returns the very same round. */
export function write(round: Round, action: WritingAction): Step {
  const { writing } = round;
  if (!writing || status(round) !== 'playing' || writing.shown !== (action.type === 'cover'))
    return [round, []];
  switch (action.type) {
    case 'write': {
      const answer = plain(action.answer).length > MAX_ANSWER ? writing.answer : action.answer;
      const longer = answer.length > writing.answer.length;
      return [changed(round, writing, { answer }), longer ? [{ type: 'drafted', key: '' }] : []];
    }
    case 'check':
      return check(round, writing);
    case 'pass':
      return mistaken(round, writing, '');
    case 'look':
      return [mayLook(round) ? look(round, writing) : round, []];
    case 'cover':
      return [changed(round, writing, { shown: false }), []];
  }
}
