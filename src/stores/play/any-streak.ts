import { gameOf } from '../../rules/round/deal.ts';
import { roundAs, step } from '../../rules/round/plays.ts';
import type { Play } from '../../rules/round/round.ts';
import { afterStep } from '../../rules/round/streak.ts';
import type { WritingAction } from '../../rules/round/writing.ts';
import { useSettings } from '../settings.ts';
import { createStreakGame, type StreakRules, type StreakStore } from './streak-game.ts';

export type AnyStreakStore = StreakStore<WritingAction>;

/** Each kind of round goes through a list by itself, and has saves of its own. */
export const nameAs = (play: Play, name: string): string =>
  play === 'guess' ? name : `${name} ${play}`;

/** A streak of rounds of any one kind. Classic's own does without, to keep the first screen light. */
export function createAnyStreak(
  play: Play,
  rules: Pick<StreakRules<WritingAction>, 'save' | 'choice' | 'listOf'>,
): AnyStreakStore {
  return createStreakGame<WritingAction>({
    ...rules,
    play: (game, action) => afterStep(game, step(game.round, action)),
    gameOf(deal, terms) {
      if (play === 'guess') return gameOf(deal, terms);
      const { capitals } = useSettings.getState();
      return {
        round: roundAs({ ...terms, play, capitals }, deal.puzzle, deal.among),
        source: deal.source,
      };
    },
  });
}
