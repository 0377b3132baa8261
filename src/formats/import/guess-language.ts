import { WORD_LANGUAGES } from '../../languages/index.ts';
import { LIST_SIGNS } from '../../languages/lists.ts';
import { shareOf } from './source.ts';

export interface LanguageGuess {
  language: string;
  sure: boolean;
  /** Of a guess that is not sure: whether it is well ahead, though on too few words. */
  leads?: boolean;
}

const SAMPLE = 300;
/** The detector reads no further than this. */
const DETECTED_CHARACTERS = 1000;
/** The lead, times the root of the number of words, from which a guess is seldom wrong. */
const CLEAR_LEAD = 0.36;
/** Fewer plain words than this show nothing for sure: cat, dog, fish, horse and bird look Italian. */
const FEW = { words: 8, letters: 45 };

/** With fewer words, only a language's own letters or articles are a reason to leave the expected one. */
const TOO_FEW = 4;

async function detect(texts: string[]): Promise<Record<string, number>> {
  // Offline it may not be there yet, and then a language's own signs have to do.
  const { eld } = await import('eld/extrasmall').catch(() => ({ eld: undefined }));
  return eld?.detect(texts.join(' ').slice(0, DETECTED_CHARACTERS)).getScores() ?? {};
}

/** A detector made for sentences is weak on a list, so a language's own letters and articles count too. */
export async function guessLanguage(
  all: string[],
  hints: string[],
  fallback: string,
  preferred?: string,
): Promise<LanguageGuess> {
  const step = Math.ceil(all.length / SAMPLE);
  const words = all.filter((_, index) => index % step === 0).map((word) => word.toLowerCase());
  const share = (sign?: RegExp) => shareOf(words, (word) => sign?.test(word) ?? false);
  const [most, next] = LIST_SIGNS.toSorted((a, b) => share(b.strong) - share(a.strong));
  // Then the detector need not be loaded.
  if (most && words.length >= 20 && share(most.strong) - share(next?.strong) > 0.5)
    return { language: most.tag, sure: true };

  if (words.length < TOO_FEW && (!most || share(most.strong) === 0))
    return { language: preferred ?? fallback, sure: false };
  const scores = await detect(words);
  const ranked = LIST_SIGNS.map(({ tag, strong, weak, alwaysShows }) => {
    const missing = alwaysShows && share(strong) === 0 ? -0.25 : 0;
    const signs = missing + Math.min(0.4, 0.6 * share(strong)) + 0.3 * share(weak);
    // The fewer the words, the more the guess leans to the game's own languages.
    const leaning = WORD_LANGUAGES.includes(tag) ? 0.02 + 0.25 / (words.length || 1) : 0;
    return { tag, score: (scores[tag] ?? 0) + signs + leaning + (tag === fallback ? 0.02 : 0) };
  }).sort((a, b) => b.score - a.score);
  const [best = { tag: fallback, score: 0 }, second] = ranked;
  const telling =
    (words.length >= FEW.words && words.join('').length >= FEW.letters) ||
    share(LIST_SIGNS.find(({ tag }) => tag === best.tag)?.strong) > 0;
  const isBehind = (tag: string | undefined) =>
    (best.score - (ranked.find((each) => each.tag === tag)?.score ?? 0)) *
      Math.sqrt(Math.min(words.length, 100)) >
    CLEAR_LEAD;
  const leads = isBehind(second?.tag);
  if (leads && telling) return { language: best.tag, sure: true };

  // Definitions are mostly in the words' language, so they can confirm a guess. They never overrule the words.
  const defined = shareOf(hints, (hint) => hint.split(' ').length > 2) > 0.5;
  const [hinted] = defined ? Object.keys(await detect(hints)) : [];
  if (hinted === best.tag) return { language: hinted, sure: true };
  const near = [hinted, preferred].find((tag) => tag && !isBehind(tag));
  return { language: (!telling && preferred) || near || best.tag, sure: false, leads };
}
