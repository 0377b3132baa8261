// A player's place in the list, in a text short enough for a school platform to keep.
import * as v from 'valibot';
import { RoundSchema } from '../../../formats/saves/round.ts';
import {
  codeOf,
  outcomeOf,
  roundAt,
  type AssignedTerms,
  type PupilRun,
} from '../../../modes/class/rules/assignment.ts';
import type { Pack } from '../../../rules/words/theme.ts';

const LONGEST = 4096;

const Place = v.tuple([
  v.string(),
  v.string(),
  v.string(),
  v.nullable(v.record(v.string(), v.unknown())),
]);

/** `edition` names the list, since a teacher may replace the file under a pupil's saved place. */
export function writePlace({ id, outcomes, round }: PupilRun, edition: string): string {
  const codes = String.fromCharCode(...outcomes.map((outcome) => 48 + codeOf(outcome)));
  const whole = JSON.stringify([edition, id, codes, round && { ...round, puzzle: undefined }]);
  return whole.length <= LONGEST ? whole : JSON.stringify([edition, id, codes, null]);
}

export function readPlace(
  text: string,
  edition: string,
  pack: Pack,
  terms: AssignedTerms,
): PupilRun | undefined {
  try {
    const [of, id, codes, played] = v.parse(Place, JSON.parse(text));
    if (of !== edition) return undefined;
    const outcomes = Array.from(codes, (sign) => outcomeOf(sign.charCodeAt(0) - 48));
    const dealt = roundAt(pack, terms, id, outcomes.length);
    const round = dealt && v.parse(RoundSchema, { ...dealt, ...played });
    return { id, resultId: null, name: '', outcomes, round };
  } catch {
    return undefined;
  }
}
