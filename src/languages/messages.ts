/** All the interface's text, by area. The other languages are typed against English. */
export type Messages = typeof import('./en/text/index.ts');

export function loadMessages(tag: string): Promise<Messages> {
  return import(`./${tag}/text/index.ts`);
}

/** The part that a round needs, which is all that the first screen waits for. */
export function loadPlayMessages(tag: string): Promise<Pick<Messages, 'play'>> {
  return import(`./${tag}/text/play.ts`);
}
