/** Words of a saying that carry no meaning, and so may stand in its hint. */
const FILLERS = new Set(
  `der die das den dem des ein eine einen einem einer und oder auf aus bei mit von vom vor zum zur
  ins ist sind sein hat haben nicht kein sich wie wer was man noch nur über unter durch für jemandem
  jemanden etwas the and for with you your not are has have one its all out than that from into`.split(
    /\s+/,
  ),
);

export const wordsIn = (text) => text.match(/\p{L}+(?:['’]\p{L}+)?/gu) ?? [];

const plain = (text) => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** Whether a hint holds the word, a part of it, or a word with the same stem. */
export function leak(word, hint) {
  const meaningful = (text) => wordsIn(text).filter((each) => !FILLERS.has(each.toLowerCase()));
  const parts = meaningful(word).map(plain);
  const related = (clue, part) =>
    (clue === part && part.length > 2) ||
    (clue.length >= 4 && part.includes(clue)) ||
    (clue.length >= 5 && clue.slice(0, 5) === part.slice(0, 5));
  return (
    plain(hint).includes(plain(word)) ||
    meaningful(hint).some((clue) => parts.some((part) => related(plain(clue), part)))
  );
}
