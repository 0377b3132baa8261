/** What the build knows and the page needs. */
declare module 'virtual:page' {
  /** By word language. */
  export const openers: Record<string, import('./first-round.ts').Opener>;

  /** In the scene of the openers. */
  export const picture: import('./picture.tsx').PagePicture;
  /** By interface language. */
  export const messages: Record<string, import('./load-app.ts').PageText>;

  /** The app's own script, and all else that its first screen needs, within `assets/`. */
  export const app: { entry: string; files: string[]; indexes: Record<string, string> };
}
