import { toKana, toKatakana } from 'wanakana';

/** Turns the romaji in a text into kana. An incomplete syllable waits for its end, unless the text is `complete`. */
export function withKana(text: string, word: string, complete: boolean): string {
  const convert = /\p{sc=Hiragana}/u.test(word) ? toKana : toKatakana;
  return text.replace(/[a-z'-]+/gi, (romaji) => convert(romaji, { IMEMode: !complete }));
}
