import { puzzleOf } from '../../rules/round/deal.ts';
import { newRound, status, type Round } from '../../rules/round/round.ts';
import { fullKeyboard } from '../../rules/words/alphabet.ts';
import { cellsOf, contentFrom, type Content } from '../../rules/words/entry.ts';
import { review, type Refusal } from '../../rules/words/theme.ts';

export interface Secret extends Content {
  language: string;
}

type Pair<T> = [T, T];

export interface Duel {
  names: Pair<string>;
  scores: Pair<number>;
  /** Who thinks of the word. */
  setter: 0 | 1;
  /** Null while the word is being thought of. */
  round: Round | null;
}

export const NEW_DUEL: Duel = { names: ['', ''], scores: [0, 0], setter: 0, round: null };

export function refusalOf({ language, ...content }: Secret): Refusal | 'foreign' | undefined {
  const theme = {
    id: '',
    name: '',
    icon: '',
    mix: false,
    articles: false,
    language,
    words: [{ id: '', ...content }],
  };
  const { keys, refused } = review(theme);
  return (
    refused.get('') ??
    (keys.every((key) => fullKeyboard(language).includes(key)) ? undefined : 'foreign')
  );
}

export function roundFor(secret: Secret, limit: number): Round {
  const { language } = secret;
  const content = contentFrom(cellsOf(secret).map((cell) => cell.trim()));
  const puzzle = puzzleOf(content, { language, articles: false, keys: fullKeyboard(language) });
  return newRound(puzzle, { limit, helps: ['hint'] }, 0);
}

/** Takes in the round as it now stands. The guesser scores by winning, the setter otherwise. */
export function scored(duel: Duel, round: Round): Duel {
  const scores: Pair<number> = [...duel.scores];
  const outcome = duel.round && status(duel.round) === 'playing' ? status(round) : 'playing';
  if (outcome === 'won') scores[duel.setter ? 0 : 1] += 1;
  if (outcome === 'lost') scores[duel.setter] += 1;
  return { ...duel, round, scores };
}

export function swap(duel: Duel): Duel {
  return { ...duel, setter: duel.setter ? 0 : 1, round: null };
}
