import type { ReactNode } from 'react';
import { builtInLanguage } from '../../languages/index.ts';

export function nameOfLanguage(tag: string, inLanguage: string): string {
  return new Intl.DisplayNames(inLanguage, { type: 'language' }).of(tag) ?? tag;
}

/** One of the game's languages in its own words. */
export function ownNameOf(tag: string): ReactNode {
  return <span lang={tag}>{builtInLanguage(tag).name}</span>;
}
