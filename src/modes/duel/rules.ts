import { status, type Round } from '../../rules/round/round.ts';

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
