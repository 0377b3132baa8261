// How much less likely a reading is for each of its faults. A reading's score is the product of
// those that apply. Each is here because a list among the tests is misread without it.
export const WEIGHTS = {
  /** A column goes against what its heading says. */
  againstLabel: 0.6,
  hintLabelUnused: 0.7,
  groupUnused: 0.8,
  otherUsed: 0.7,
  /** Columns without headings of their own are all taken as words. */
  labelledAsLists: 0.5,
  listsDifferInCase: 0.85,
  manyLists: 0.82,
  twoLists: 0.6,
  twoNamedLists: 0.94,
  /** Columns that are headed as lists, or run on in the alphabet, are not all taken. */
  listLeftOut: 0.6,
  /** The words do not stand in the first column of text. */
  wordsLate: 0.8,
  wordsAfterDash: 0.6,

  hintIsExample: 0.9,
  hintIsCategory: 0.9,
  hintNumbered: 0.6,
  hintHoldsList: 0.85,
  hintHoldsPairs: 0.8,
  hintStartsWithSign: 0.7,
  hintIsNumber: 0.85,
  groupIsHint: 0.9,
  /** A bonus: terms above weeks keep two weeks of one name apart. */
  nestedGroups: 1.02,
  halfOfPair: 0.75,
  allTextUnused: 0.4,
  /** For each sign that a word is more than a word, such as a digit or a full stop. */
  wordFlaw: 0.85,
  wordHoldsGap: 0.3,
  wordHoldsComma: 0.7,
  /** The cut parts only half of the lines. */
  unevenCut: 0.7,
};

/** A weight for a fault that only a share of the rows has. */
export const partly = (weight: number, share: number): number => 1 - (1 - weight) * share;
