/** Made at build time from the theme files, so that no theme loads before it is played. */
declare module 'virtual:built-in-themes' {
  type Summary = import('../rules/words/theme.ts').Summary;
  type Card = import('../rules/words/theme.ts').Card;

  export function loadIndex(
    language: string,
  ): Promise<
    (Summary & { file: string; traits: string[]; topics: [name: string, size: number][] })[]
  >;

  export function loadCards(id: string, file: string): Promise<Card[]>;

  /** For a language that has built-in themes. */
  export function loadModel(language: string): Promise<import('../rules/computer/model.ts').Model>;
}

declare module 'virtual:built-in-ids' {
  const ids: string[];
  export default ids;
}
