/** All the interface's text, by area. The other languages are typed against English. */
export type Messages = typeof import('./en/text/index.ts');

export const loadMessages = (tag: string): Promise<Messages> => import(`./${tag}/text/index.ts`);
