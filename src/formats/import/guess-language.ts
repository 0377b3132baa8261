/** What is typical of each language's words: its own letters, its articles, common runs of letters. */
const SIGNS: [language: string, strong: RegExp, weak?: RegExp][] = [
  [
    'de',
    /[äöüß]|^(der|die|das|sich) /,
    /sch|ei|tz|pf|ung$|en$|[aeou]h[lmnr]|[aiu]ch|^z|^k[^in]|z$|au[sfmb]|und|el$/,
  ],
  [
    'en',
    /^(the|to|an?) /,
    /th|(^|[^c])sh|wh|oo|ee|ea|ou|ow|gh|y|c[aoulr]|ing$|ce$|[^aeiou]le$|[aio][^aeiou]e$/,
  ],
  ['fr', /[èêàçœùâîô]|^(le|les|une?) |^l['’]/, /é|^la |eau|eur$|oi|ette$/],
  ['es', /[ñ¿¡]|^(el|los|las|una) /, /[áíóú]|^la |rr[oa]|[^aeiou][oa]$/],
  ['it', /[ìò]|^(il|gli|lo) /, /^la |zione$|(tt|ll|cc|zz)[oa]$/],
  ['pt', /[ãõ]/],
  ['sv', /å|^ett /],
  ['da', /[øæ]/],
  ['nl', /^(het|een) /, /ij|^de /],
  ['pl', /[ąęłżźśćń]/],
  ['cs', /[ěřůčšžý]/, /[áí]/],
  ['tr', /[ğış]/],
  ['el', /\p{sc=Greek}/u],
  ['ru', /\p{sc=Cyrillic}/u],
  ['uk', /[їієґ]/, /\p{sc=Cyrillic}/u],
  ['ar', /\p{sc=Arabic}/u],
  ['he', /\p{sc=Hebrew}/u],
];

/** Hints count for little: in a vocabulary list they are in the other language. */
const HINT_SIGNS = new Map([
  ['de', /\b(der|die|das|und|ein|eine|ist|mit|man|im)\b|wort|tipp|hinweis|begriff/],
  ['en', /\b(the|and|with|of|is|it|you|a)\b/],
]);

export function guessLanguage(words: string[], hints: string[], fallback: string): string {
  const count = (texts: string[], sign?: RegExp) =>
    texts.filter((text) => sign?.test(text.toLowerCase())).length;
  const scores = SIGNS.map(([language, strong, weak]) => {
    const signs =
      4 * count(words, strong) + count(words, weak) + count(hints, HINT_SIGNS.get(language)) / 2;
    // Common runs of letters alone are not enough to leave the game's two languages.
    const unproven = !HINT_SIGNS.has(language) && count(words, strong) === 0;
    return unproven ? 0 : signs + (language === fallback ? 0.75 : 0);
  });
  const best = Math.max(...scores);
  return best < 1 ? fallback : (SIGNS[scores.indexOf(best)]?.[0] ?? fallback);
}
