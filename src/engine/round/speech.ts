import type { Messages } from '../../languages/messages.ts';
import type { RoundEvent } from '../../rules/round/reducer.ts';
import { misses, type Round, status } from '../../rules/round/round.ts';
import type { View } from '../../rules/round/view.ts';
import { wordsOf } from './wrapping.ts';

/** The word letter by letter, with commas so that a screen reader does not run them together. */
export function patternOf({ slots }: View, text: Messages['play']): string {
  return slots
    .map((slot) => (/\s/.test(slot.text) ? text.space : slot.text || slot.draft || text.blank))
    .join(', ');
}

export function sizeOf({ slots }: View, text: Messages['play']): string {
  return text.size(slots.filter((slot) => slot.state !== 'given').length, wordsOf(slots).length);
}

export function praiseFor(
  round: Round,
  text: Pick<Messages['play'], 'won' | 'flawless' | 'closeCall'>,
): string {
  if (misses(round) === 0) return text.flawless;
  return misses(round) === round.limit - 1 ? text.closeCall : text.won;
}

export function verdictOf(
  round: Round,
  text: Messages['play'],
  events: readonly RoundEvent[] = [],
): string {
  if (round.gaveUp) return text.gaveUp;
  if (status(round) !== 'lost') return praiseFor(round, text);

  const last = events.findLast(({ type }) => type !== 'lost');
  if (last?.type === 'charged' && last.cause !== 'link') return text.lost[last.cause];
  return last?.type === 'wrong-word' ? text.lost.word : text.lost.letter;
}

/** What a screen reader says of one event; the word and the hint follow in their own language. */
export function sentenceFor(event: RoundEvent, round: Round, text: Messages['play']): string {
  switch (event.type) {
    case 'hit':
    case 'revealed':
      return text.said[event.type](event.key, event.places);
    case 'miss':
    case 'repeat':
      return text.said[event.type](event.key);
    case 'wrong-word':
      return text.said.wrongWord;
    case 'dodged':
    case 'linked':
      return text.said[event.type];
    case 'charged':
      return text.said.charged[event.cause];
    case 'solving':
      return text.solving;
    case 'hinted':
      return `${text.help.hint}:`;
    case 'won':
    case 'lost':
      return `${verdictOf(round, text).replace(/\p{L}$/u, '$&.')} ${text.said.answer}`;
    default:
      return '';
  }
}

/** What a move did that no tile shows. */
export function newsIn(events: readonly RoundEvent[], text: Messages['play']): string | undefined {
  const type = events[0]?.type;
  return type === 'dodged' || type === 'linked'
    ? text.said[type]
    : type === 'wrong-word'
      ? text.said.wrongWord
      : undefined;
}
