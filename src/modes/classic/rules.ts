import { WORD_LANGUAGES } from '../../languages/index.ts';
import {
  afterStep,
  beginInList,
  endList,
  isRetry,
  type ListAction,
  type ListDeal,
  moveInList,
} from '../../rules/game/list.ts';
import type { Mode, Tick } from '../../rules/game/mode.ts';
import { chosenIn } from '../../rules/round/deal.ts';
import { isWriting } from '../../rules/round/plays.ts';
import type { Action, RoundEvent } from '../../rules/round/reducer.ts';
import { blanks, HELPS, status } from '../../rules/round/round.ts';
import type { Twist } from '../../rules/round/twist-kinds.ts';
import { playTwist, rivalsIn } from '../../rules/round/twists.ts';
import { type Content, entryOf } from '../../rules/words/entry.ts';
import {
  type ClassicGame,
  climbs,
  hintsLeft,
  isAtStake,
  isOver,
  limitOf,
  livesAfter,
  newRun,
  offeredDare,
  type Run,
  runSoFar,
  type StoredClassic,
  WINS_TO_SUMMIT,
} from './score.ts';

/** They are saved with every guess. */
const MOST_RIVALS = 30;

export type ClassicAction =
  | ListAction
  | Tick
  | { type: 'dare'; twist: Twist }
  | { type: 'end' }
  | { type: 'postpone'; wanted: string };

/** The run as the next word finds it, if it goes on with this choice of words and this limit. */
export function continued(
  game: StoredClassic | null,
  choice: string,
  limit: number | undefined,
): Run | undefined {
  if (!game || isOver(game) || game.source.choice !== choice) return undefined;
  if (climbs(choice) && limitOf(game) !== limit) return undefined;
  const { id, score, wins, words, hintsUsed, postponed, dare } = runSoFar(game);
  return { ...newRun(id), score, wins, words, hintsUsed, postponed, twist: dare };
}

export const isNewTo = (run: Run | undefined, { word }: Content): boolean =>
  !run?.words.some((won) => won.word === word);

function play(game: ClassicGame, action: Action | Tick): [ClassicGame, RoundEvent[]] {
  const { run, round, source } = game;
  if (!round) return [game, []];
  const before = { ...run, round, source };
  const [played, events] = playTwist(before, run.twist ?? null, action);
  if (played === before) return [game, events];
  const { round: next, source: word, ...kept } = played;
  const solved =
    action.type === 'submit' && status(next) === 'won' ? blanks(round).length : undefined;
  return afterStep({ ...game, source: word, run: { ...kept, solved } }, [next, events]);
}

function move(game: ClassicGame, action: ClassicAction): [ClassicGame, RoundEvent[]] {
  const noting = (change: Partial<Run>) => ({ ...game, run: { ...game.run, ...change } });
  switch (action.type) {
    case 'dare':
      return [offeredDare(game) ? noting({ dare: action.twist }) : game, []];
    case 'postpone':
      return [noting({ postponed: action.wanted }), []];
    case 'end':
      return [noting({ ended: true }), []];
    case 'terms':
      return isAtStake(game) ? [game, []] : moveInList(game, action);
    default:
      return action.type === 'again' || isWriting(action)
        ? moveInList(game, action)
        : play(game, action);
  }
}

function begin(game: ClassicGame | null, deal: ListDeal): ClassicGame {
  const { source, terms, outcomes = [] } = deal;
  const isClimb = climbs(source.choice);
  // A list that starts again starts its score again, or five words could be cashed in for ever.
  const restarts = hasEnd(source.choice) && outcomes.length === 0;
  const old = restarts ? undefined : continued(game, source.choice, terms.limit);
  const run = {
    ...(old ?? newRun(deal.random.toString(36))),
    retry: isRetry(outcomes) || undefined,
  };
  // With a hint, a dare would be no risk.
  const hasHints = !isClimb || (hintsLeft(run) > 0 && !run.twist);
  const next = beginInList(
    game,
    deal,
    HELPS.filter((help) => help !== 'hint' || hasHints),
  );
  const rivals =
    run.twist === 'slippery' && next.round
      ? rivalsIn(next.round, deal.among).filter((rival) => isNewTo(run, rival))
      : [];
  const { round } = next;
  const isHalved = isClimb && round && run.wins >= WINS_TO_SUMMIT;
  return {
    ...next,
    round: isHalved ? { ...round, limit: livesAfter(run.wins, round.limit) } : round,
    streak: isClimb ? run.wins : game?.run.ended ? 0 : next.streak,
    run: {
      ...run,
      limit: isHalved ? round.limit : undefined,
      rivals: rivals.slice(0, MOST_RIVALS).map(entryOf),
    },
  };
}

/** "All themes" has no end, and a theme or a folder has. */
export const hasEnd = (choice: string): boolean => !WORD_LANGUAGES.includes(chosenIn(choice));

export const CLASSIC: Mode<ClassicGame, ClassicAction, ListDeal> = {
  counts: true,
  move,
  begin,
  end: (game) => ({
    ...endList(game),
    run: continued(game, game.source.choice, undefined) ?? newRun(''),
  }),
};
