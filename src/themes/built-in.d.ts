/** Made at build time from the theme files, so that no theme loads before it is played. */
declare module 'virtual:built-in-themes' {
  export const summaries: import('../rules/words/theme.ts').Summary[];

  export function loadCards(id: string): Promise<import('../rules/words/theme.ts').Card[]>;
}
