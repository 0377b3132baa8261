import { cellsOf, contentFrom, type Content } from '../words/entry.ts';
import { hidingKeys } from '../words/secret-keys.ts';
import { review, type Refusal, type Review } from '../words/theme.ts';
import { puzzleOf } from './deal.ts';
import { newRound, type Help, type Puzzle, type Round } from './round.ts';

/** A word that one player sets for others. */
export interface Secret extends Content {
  language: string;
}

function reviewOf({ language, ...content }: Secret): Review {
  const theme = { id: '', name: '', icon: '', mix: false, articles: false, language };
  return review({ ...theme, words: [{ id: '', ...content }] });
}

export const refusalOf = (secret: Secret): Refusal | undefined => reviewOf(secret).refused.get('');

export function puzzleFor(secret: Secret): Puzzle {
  const { language } = secret;
  const content = contentFrom(cellsOf(secret).map((cell) => cell.normalize('NFC').trim()));
  const keys = hidingKeys(reviewOf(secret).keys, language);
  return puzzleOf(content, { language, articles: false, keys });
}
export function roundFor(secret: Secret, limit: number, helps: Help[] = ['hint']): Round {
  return newRound(puzzleFor(secret), { limit, helps }, 0);
}
