// `\p{RGI_Emoji}` says the same, but the oldest supported browsers lack it.
const PART = '\\p{Extended_Pictographic}[\\ufe0f\\p{Emoji_Modifier}\\u{e0020}-\\u{e007f}]{0,8}';
const EMOJI = `\\p{RI}{2}|[#*\\d]\\ufe0f?\\u20e3|${PART}(?:\\u200d${PART}){0,4}`;

const ALONE = new RegExp(`^(?:${EMOJI})$`, 'u');
const BESIDE = new RegExp(`^(${EMOJI}) ?(?=\\p{L})|(?<=\\p{L}) ?(${EMOJI})$`, 'u');

/** Whether a text is one emoji. */
export const isPicture = (text = ''): boolean => ALONE.test(text);

/** Takes an emoji off either end of a word. Signs that are text by default, such as ®, stay. */
export function splitPicture(text: string): [word: string, picture?: string] {
  if (!/[\p{Emoji_Presentation}\ufe0f]/u.test(text)) return [text];
  const [, before, after] = BESIDE.exec(text) ?? [];
  return [text.replace(BESIDE, ''), before ?? after];
}
