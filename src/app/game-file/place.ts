// A player's place in the list, in a text short enough for a school platform to keep.
import * as v from 'valibot';
import { RoundSchema } from '../../formats/saves/round.ts';
import {
  beginInOrder,
  dealOf,
  inListOrder,
  runOf,
  withWords,
  type FixedRun,
} from '../../rules/game/fixed-list.ts';
import type { PlayedWord } from '../../rules/game/list.ts';
import { hashOf } from '../../rules/hash.ts';
import { codeOf, fromCode } from '../../rules/round/outcome.ts';
import type { Presets } from '../../rules/words/editing.ts';
import { cellsOf } from '../../rules/words/entry.ts';
import type { Pack } from '../../rules/words/theme.ts';

const LONGEST = 4096;

const Place = v.tuple([
  v.string(),
  v.string(),
  v.string(),
  v.nullable(v.record(v.string(), v.unknown())),
  // The place in the list of the round's word. An older release had none, and its codes are in the order played.
  v.optional(v.number()),
]);

/** In the place of an outcome's code: a word that has not been played, and one that is to be tried again. */
const [UNPLAYED, AGAIN] = ['.', '-'];

/**
 * The names of a list, since a teacher may replace the file under a pupil's saved place. The first goes
 * by the words' ids, which outlast a correction. The second is what an older release called it.
 */
export function editionsOf(pack: Pack, presets: Presets): [string, string] {
  const { id, name, language, articles, scene, hintLanguage } = pack.theme;
  const head = [id, name, language, articles, presets, scene, hintLanguage];
  const oldList = [
    JSON.stringify(head.slice(0, head.findLastIndex(Boolean) + 1)),
    ...pack.cards.map((card) => cellsOf(card).join('\t').replace(/\t+$/, '')),
  ];
  const nameOf = (lines: string[]) => hashOf(lines.join('\n')).toString(36);
  return [nameOf([presets.play ?? 'guess', ...pack.cards.map((card) => card.id)]), nameOf(oldList)];
}

export function writePlace(pack: Pack, run: FixedRun, edition: string): string {
  const { id, round, source } = run;
  const signOf = (word: PlayedWord | undefined) =>
    !word ? UNPLAYED : word.again ? AGAIN : String.fromCharCode(48 + codeOf(word));
  const codes = inListOrder(pack, run).map(signOf).join('');
  const at = pack.cards.findIndex((card) => card.id === source.wordId);
  const whole = JSON.stringify([edition, id, codes, round && { ...round, puzzle: undefined }, at]);
  return whole.length <= LONGEST ? whole : JSON.stringify([edition, id, codes, null, at]);
}

export function readPlace(
  text: string,
  editions: readonly string[],
  pack: Pack,
  terms: Presets,
): FixedRun | undefined {
  try {
    const [edition, id, codes, played, at] = v.parse(Place, JSON.parse(text));
    if (!editions.includes(edition)) return undefined;
    const outcomeAt = (index: number) => fromCode(codes.charCodeAt(index) - 48);
    const outcomes =
      at === undefined
        ? withWords(
            pack,
            id,
            Array.from(codes, (_, index) => outcomeAt(index)),
          )
        : pack.cards.flatMap((card, index) => {
            if (codes[index] === UNPLAYED) return [];
            const outcome =
              codes[index] === AGAIN
                ? { won: false, misses: 0, hinted: false, again: true }
                : outcomeAt(index);
            return { theme: pack.theme.id, wordId: card.id, spelling: card.word, ...outcome };
          });
    const run = runOf(pack, terms, id, outcomes);
    const card = pack.cards[at ?? -1];
    const dealt = played && card ? beginInOrder(run, dealOf(pack, card, terms)) : run;
    const resumed =
      played && dealt.round && v.safeParse(RoundSchema, { ...dealt.round, ...played });
    return resumed?.success ? { ...dealt, round: resumed.output } : dealt;
  } catch {
    return undefined;
  }
}

/** The id of the run that a place belongs to, whatever its list. */
export const runIdIn = (place: string): string | undefined => place.split('"')[3];
