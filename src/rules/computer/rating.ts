import type { Level, Rated } from '../words/levels.ts';
import type { Card, Pack } from '../words/theme.ts';
import { GAP, modelOf, type Model } from './model.ts';
import { guessesFor, knowledgeOf, patternOf, STRENGTHS, type Pattern } from './player.ts';

/** The highest par of an easy word, and that of a medium one. */
type Bounds = [easy: number, medium: number];

const USUAL_BOUNDS: Bounds = [2, 4];
const LONGEST_EASY = 8;

/** Nobody has a longer list in mind, and the work would grow with its square. */
const REMEMBERED = 500;

/** Enough to know a language's letters by. */
const SAMPLE = 5000;

function levelOf(word: Pattern, par: number, [easy, medium]: Bounds): Level {
  if (par > medium) return 'hard';
  const keys = word.slice(word.findIndex((key) => key !== GAP));
  return par <= easy && keys.length <= LONGEST_EASY && !keys.includes(GAP) ? 'easy' : 'medium';
}

function thirdsOf(pars: readonly number[]): Bounds {
  const sorted = pars.toSorted((a, b) => a - b);
  const third = (count: number) => sorted[Math.ceil((count * sorted.length) / 3) - 1] ?? 0;
  return [third(1), third(2)];
}

/**
 * Has the medium player play every card. Without the model of a whole language it makes one from the
 * theme, and then knows that too well for the usual bounds: the words go by thirds instead.
 * It yields now and then, so that a long list need not block the page.
 */
export function* rating(
  { theme, keys, cards }: Pack,
  model?: Model,
): Generator<void, Rated<Card>[]> {
  const spellings = cards.map(({ word }) => word);
  const own = () => modelOf(spellings.slice(0, SAMPLE), theme.language);
  const knowledge = knowledgeOf(model ?? own(), [], { ...theme, keys });
  const played: { word: Pattern; par: number }[] = [];
  for (let start = 0; start < cards.length; start += REMEMBERED) {
    if (start > 0) yield;
    const words = spellings.slice(start, start + REMEMBERED).map((word) => patternOf(word, theme));
    for (const word of words) {
      const guesses = guessesFor(word, { ...knowledge, words }, STRENGTHS.medium);
      played.push({ word, par: guesses.filter((key) => !word.includes(key)).length });
    }
  }
  const bounds = model ? USUAL_BOUNDS : thirdsOf(played.map(({ par }) => par));
  return cards.map((card, index) => {
    const { word = [], par = 0 } = played[index] ?? {};
    return { ...card, par, level: levelOf(word, par, bounds) };
  });
}

/** The same without a pause. */
export function rate(pack: Pack, model?: Model): Rated<Card>[] {
  for (const steps = rating(pack, model); ;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
