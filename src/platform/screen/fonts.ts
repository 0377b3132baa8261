import { within } from '../timeout.ts';

const PATIENCE_MS = 1000;

/** Resolves when the page's font is there, so that no text moves, or when it has had its chance. */
export function loadFonts(): Promise<unknown> {
  const { fontFamily } = getComputedStyle(document.documentElement);
  const faces = [400, 700].map((weight) => document.fonts.load(`${weight} 1em ${fontFamily}`));
  return within(PATIENCE_MS, Promise.all(faces)).catch(() => {});
}
