/** Made at build time from the theme files, so that no theme loads before it is played. */
declare module 'virtual:built-in-themes' {
  type Summary = import('../rules/words/theme.ts').Summary;
  type Card = import('../rules/words/theme.ts').Card;

  export function loadIndex(
    language: string,
  ): Promise<(Summary & { counts: import('../rules/words/levels.ts').LevelCounts })[]>;

  export function loadCards(id: string): Promise<import('../rules/words/levels.ts').Rated<Card>[]>;

  /** For a language that has built-in themes. */
  export function loadModel(language: string): Promise<import('../rules/computer/model.ts').Model>;
}

declare module 'virtual:built-in-ids' {
  const ids: string[];
  export default ids;
}
