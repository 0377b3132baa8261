import { reduce } from '../../src/rules/round/reducer.ts';
import { blanks, HELPS, misses, newRound, status } from '../../src/rules/round/round.ts';
import { write } from '../../src/rules/round/writing.ts';
import { keyboardRows } from '../../src/rules/words/keyboard.ts';
import { packOf } from '../../src/rules/words/theme.ts';

export const SEEDED = { seed: 1982, numRuns: 300 };

export function themeOf(words, language = 'de', more = {}) {
  const entries = words.map((word, index) => ({ id: `w${index}`, word, hint: 'A hint' }));
  return {
    id: 't',
    name: 'T',
    language,
    icon: '',
    mix: true,
    articles: false,
    words: entries,
    ...more,
  };
}

function start({ theme: { language, articles }, keys }, { word, hint }, terms = {}) {
  const puzzle = { word, hint, language, articles, keys };
  return newRound(puzzle, { limit: 6, helps: [...HELPS], ...terms }, 1);
}

export function roundOf(word, { language = 'de', articles = false, ...terms } = {}) {
  const pack = packOf(themeOf([word], language, { articles }));
  return start(pack, pack.cards[0], terms);
}

export const after = (round, ...actions) =>
  actions.flat().reduce((state, action) => reduce(state, action)[0], round);
export const letters = (text) => Array.from(text, (letter) => ({ type: 'letter', letter }));
export const help = (name) => ({ type: 'help', help: name });

/** The actions of one try at writing. An empty one is a pass. */
export const tryWriting = (answer) => [
  { type: 'cover' },
  { type: 'write', answer },
  { type: answer ? 'check' : 'pass' },
];
export const tries = (round, ...answers) =>
  answers.flatMap(tryWriting).reduce((state, action) => write(state, action)[0], round);

/** Presses only tiles that the layout shows, and only those that are needed. */
export function winsWithScreenKeys(pack, card, layout = 'qwertz') {
  const round = start(pack, card);
  const tiles = keyboardRows(pack.keys, layout, pack.theme.language).flat();
  const needed = tiles.filter((tile) => blanks(round).includes(tile));
  const end = after(
    round,
    needed.map((letter) => ({ type: 'letter', letter })),
  );
  return status(round) === 'playing' && status(end) === 'won' && misses(end) === 0;
}
