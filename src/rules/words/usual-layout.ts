import type { Layout } from './keyboard.ts';

/** The layout of most keyboards where a language is spoken. */
export function usualLayout(tag: string): Layout {
  if (/^(de|gsw|cs|sk|hu|sl|hr|bs|sq)\b|-(CH|LI|LU)\b/i.test(tag)) return 'qwertz';
  return /^fr\b(?!-CA)|-BE\b/i.test(tag) ? 'azerty' : 'qwerty';
}
