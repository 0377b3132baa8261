/** Which way a word runs. A browser could tell only from letters that show, and blanks have none. */
export function directionOf(word: string): 'ltr' | 'rtl' {
  return /^\P{L}*[\u0590-\u08ff]/u.test(word) ? 'rtl' : 'ltr';
}
