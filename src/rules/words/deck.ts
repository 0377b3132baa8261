import { pick, type Random } from '../random.ts';

/** What a player has done with one theme, as word ids, so that it outlasts edits to the theme. */
export interface Progress {
  /** Dealt since the last shuffle, the latest last. */
  dealt: string[];
  /** Won at least once. */
  solved: string[];
}

export const NO_PROGRESS: Progress = { dealt: [], solved: [] };

function undealt<T extends { id: string }>(progress: Progress, cards: readonly T[]): T[] {
  const dealt = new Set(progress.dealt);
  return cards.filter((card) => !dealt.has(card.id));
}

/** A card that has not been dealt yet; `avoid` is passed over if there is any other. */
export function draw<T extends { id: string }>(
  progress: Progress,
  cards: readonly T[],
  random: Random,
  avoid?: string,
): T | undefined {
  const left = undealt(progress, cards);
  return pick(random, left, ({ id }) => (id === avoid && left.length > 1 ? 0 : 1))[0];
}

/** Puts these cards back. Others, such as those of another level, stay dealt. */
export function shuffle(progress: Progress, ids: readonly string[]): Progress {
  const back = new Set(ids);
  return { ...progress, dealt: progress.dealt.filter((id) => !back.has(id)) };
}

export function mergeProgress(a: Progress, b: Progress): Progress {
  return {
    dealt: [...new Set([...a.dealt, ...b.dealt])],
    solved: [...new Set([...a.solved, ...b.solved])],
  };
}
