import { profileOf } from '../../languages/index.ts';
import { pick } from '../random.ts';
import { capital, keyFor } from '../words/letters.ts';
import { blanks, offers, status, type Help, type Round } from './round.ts';

export type Action =
  | { type: 'letter'; letter: string }
  | { type: 'help'; help: Help }
  // These three work on the draft while solving.
  | { type: 'erase' | 'submit' | 'cancel' };

export type RoundEvent =
  | { type: 'hit' | 'revealed'; key: string; places: number }
  | { type: 'miss' | 'repeat' | 'drafted'; key: string }
  // These come from outside the reducer: a new word, a miss that a mode charges, a change of player,
  // a slippery word's change, a daily puzzle's link, a first written answer, one that only sounds right, and the end of a game that has a score.
  | { type: 'dealt'; again: boolean }
  | { type: 'charged'; cause: 'vowel' | 'clock' | 'link' }
  | { type: 'passed'; cause: 'tick' | 'skip' | 'undo' }
  | { type: 'dodged' | 'linked' | 'answered' | 'sounded-alike' | 'ended' }
  | { type: 'hinted' | 'solving' | 'erased' | 'cancelled' | 'wrong-word' | 'won' | 'lost' };

export type Step = [Round, RoundEvent[]];

function placesFor(round: Round, key: string): number {
  return blanks(round).filter((blank) => blank === key).length;
}

function enter(round: Round, letter: string): Step {
  const { puzzle, tried, draft } = round;
  const { keys, language } = puzzle;
  const meant = profileOf(language).unaccented ? null : keyFor(letter, language);
  const key = [letter, capital(letter, language), meant].find(
    (each) => each && keys.includes(each),
  );
  if (!key) return [round, []];
  if (tried.includes(key)) return [round, [{ type: 'repeat', key }]];
  if (draft) {
    if (draft.length >= blanks(round).length) return [round, []];
    return [{ ...round, draft: [...draft, key] }, [{ type: 'drafted', key }]];
  }
  const places = placesFor(round, key);
  const event: RoundEvent = places > 0 ? { type: 'hit', key, places } : { type: 'miss', key };
  return [{ ...round, tried: [...tried, key] }, [event]];
}

function reveal(round: Round): Step {
  const [key, random] = pick(round.random, [...new Set(blanks(round))]);
  if (key === undefined) return [round, []];
  const tried = [...round.tried, key];
  return [
    { ...round, tried, penalties: round.penalties + 1, draft: null, random },
    [{ type: 'revealed', key, places: placesFor(round, key) }],
  ];
}

const HELP: Record<Help, (round: Round) => Step> = {
  hint: (round) => [{ ...round, hinted: true }, [{ type: 'hinted' }]],
  reveal,
  solve: (round) => [{ ...round, draft: round.draft ?? [] }, [{ type: 'solving' }]],
  'give-up': (round) => [{ ...round, gaveUp: true, draft: null }, []],
};

function submit(round: Round, draft: string[]): Step {
  const wanted = blanks(round);
  if (draft.length < wanted.length) return [round, []];
  if (wanted.every((key, index) => key === draft[index])) {
    return [{ ...round, tried: [...round.tried, ...new Set(draft)], draft: null }, []];
  }
  return [{ ...round, penalties: round.penalties + 1, draft: null }, [{ type: 'wrong-word' }]];
}

function apply(round: Round, action: Action): Step {
  if (action.type === 'letter') return enter(round, action.letter);
  if (action.type === 'help') {
    return offers(round, action.help) ? HELP[action.help](round) : [round, []];
  }
  const { draft } = round;
  if (!draft) return [round, []];
  if (action.type === 'submit') return submit(round, draft);
  if (action.type === 'cancel') return [{ ...round, draft: null }, [{ type: 'cancelled' }]];
  if (draft.length === 0) return [round, []];
  return [{ ...round, draft: draft.slice(0, -1) }, [{ type: 'erased' }]];
}

/**
 * The hangman rules that all modes share. An action that changes nothing returns the same round
 * object.
 */
export function reduce(round: Round, action: Action): Step {
  if (status(round) !== 'playing') return [round, []];
  const [next, events] = apply(round, action);
  const outcome = status(next);
  return [next, outcome === 'playing' ? events : [...events, { type: outcome }]];
}

export function endsRound(events: readonly RoundEvent[]): boolean {
  return events.some(({ type }) => type === 'won' || type === 'lost');
}
