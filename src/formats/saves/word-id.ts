// Saves hold a word's id in the field `word`, which everywhere else is a spelling.

export function readWordId<T extends { word: string }>({
  word,
  ...rest
}: T): Omit<T, 'word'> & { wordId: string } {
  return { ...rest, wordId: word };
}

export function writeWordId({ wordId, ...rest }: { wordId: string }): object {
  return { ...rest, word: wordId };
}
