import type { Choice } from '../../formats/saves/settings.ts';
import type { Showing } from '../../rules/game/mode.ts';
import { choiceName } from '../../rules/round/deal.ts';
import { toGuess } from '../../rules/round/round.ts';
import type { Presets } from '../../rules/words/editing.ts';
import { sameContent, type WordRef } from '../../rules/words/entry.ts';
import type { Card } from '../../rules/words/theme.ts';
import type { Traits } from '../../rules/words/traits.ts';
import { builtIn, findCard, type Listing, loadMix, loadThemesOf, narrowed } from './listing.ts';
import { findOwnThemes, ownThemeById } from './own-themes.ts';

/** One theme, or all of a folder. Those that are gone or have no word to play are left out. */
export async function findThemes(id: string): Promise<Listing[]> {
  await loadThemesOf(id);
  const known = builtIn(id);
  return known ? [known] : findOwnThemes(id);
}

export async function findTheme(id: string): Promise<Listing | undefined> {
  return (await findThemes(id))[0];
}

/** What to deal from. `name` changes whenever the rest does. */
export interface ThemeChoice {
  name: string;
  level: Choice['level'];
  themes: () => Promise<Listing[]>;
  /** Limits the choice to the words that pass this test. */
  only?: (word: WordRef) => boolean;
  /** The same, for as long as any word passes. `among` is all the words of the card's theme. */
  prefer?: (card: Card, among: readonly Card[]) => boolean;
}

export function choiceOf({ theme, language, level }: Choice): ThemeChoice {
  async function themes(): Promise<Listing[]> {
    const chosen = theme === null ? [] : await findThemes(theme);
    return chosen.length > 0 ? chosen : loadMix(language);
  }
  return { name: choiceName(theme, language, level), level, themes };
}

/** Always the same object, so that a screen which selects it is not drawn again. */
const NO_PRESETS: Presets = {};

/** The presets of one of the player's themes. Other themes and folders have none. */
export const presetsOf = (theme: string | null): Presets =>
  ownThemeById(theme ?? '')?.presets ?? NO_PRESETS;

/** Whether the player has changed or deleted the word since it was dealt from their own theme. */
export async function wasEdited(
  { round, source }: Showing,
  themes: () => Promise<(Listing | undefined)[]>,
): Promise<boolean> {
  // A theme that cannot be read just now is treated as unchanged.
  const theme = (await themes().catch(() => [])).find((each) => each?.id === source.theme);
  if (!round || !theme || builtIn(theme.id)) return false;
  const card = await findCard(theme, source.wordId);
  return (
    !card ||
    !sameContent(round.kind === 'write' ? card : toGuess(card, theme.language), round.puzzle)
  );
}

/** With fewer words than this, the same ones would come over and over. */
const FEWEST = 5;

/** Narrows a choice's built-in themes. If too few words are left, `otherwise` gives the themes. */
export function narrowedChoice(
  choice: ThemeChoice,
  wanted: (traits: Traits, theme: string) => boolean,
  otherwise = choice.themes,
): ThemeChoice {
  async function themes(): Promise<Listing[]> {
    const chosen = (await choice.themes()).map((theme) =>
      narrowed(theme, (traits) => wanted(traits, theme.id)),
    );
    return chosen.reduce((sum, { size, traits }) => sum + (traits ? size : FEWEST), 0) >= FEWEST
      ? chosen
      : otherwise();
  }
  return { ...choice, themes };
}

export const forLittleOnes = (theme: Listing): Listing => narrowed(theme, ({ little }) => little);

export function littleChoice({ theme, language }: Choice): ThemeChoice {
  const mix = async () => (await loadMix(language)).map(forLittleOnes);
  return narrowedChoice(choiceOf({ theme, language, level: 'any' }), ({ little }) => little, mix);
}
