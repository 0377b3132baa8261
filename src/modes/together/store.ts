import { createGame, type GameStore } from '../../engine/game.ts';
import { baseLanguage, WORD_LANGUAGES } from '../../languages/index.ts';
import { freshId } from '../../platform/id.ts';
import { likeliestKeys, solution, STRENGTHS } from '../../rules/computer/player.ts';
import type { Action } from '../../rules/round/reducer.ts';
import { viewOf } from '../../rules/round/view.ts';
import { sameRef, type WordRef } from '../../rules/words/entry.ts';
import { loadKnowledge } from '../../stores/library/computer.ts';
import { choiceOf, findThemes, presetsOf } from '../../stores/library/library.ts';
import { loadMix } from '../../stores/library/listing.ts';
import { dealWord, hasWord } from '../../engine/dealer.ts';
import { choiceFor, useSettings } from '../../stores/settings.ts';
import { localSave } from '../../stores/storage/local.ts';
import { savedValue, type SavedValue } from '../../stores/storage/saved-value.ts';
import {
  newMatch,
  withMatch,
  type Match,
  type Setup,
  type Strength,
  type WordInPlay,
} from './rules/match.ts';
import { TOGETHER, type MatchDeal, type Move } from './rules/moves.ts';
import { MATCHES_SAVE, SETUP_SAVE } from './save.ts';

export const savedSetup: SavedValue<Setup> = savedValue(localSave(SETUP_SAVE), {
  seats: [
    { name: '', computer: null },
    { name: '', computer: null },
  ],
  source: 'theme',
  language: useSettings.getState().wordLanguage,
  words: 5,
  limit: 9,
  seconds: 0,
});

/** The last ten games. The first is the one on screen. */
export const matches: SavedValue<Match[]> = savedValue(localSave(MATCHES_SAVE), []);

/** A word that the game has not had, for as long as its theme has one. */
async function deal(match: Match | null): Promise<MatchDeal | null> {
  if (!match) return null;
  const { deck, dealt } = match;
  const all = choiceOf(deck);
  const fresh = { ...all, only: (word: WordRef) => !dealt.some((each) => sameRef(each, word)) };
  const repeats = !(await hasWord(fresh));
  const gone = deck.theme !== null && (await findThemes(deck.theme)).length === 0;
  const remark = gone ? 'themeGone' : repeats ? 'repeats' : undefined;
  return { ...(await dealWord(repeats ? all : fresh, dealt.at(-1))), remark };
}

export const matchGame: GameStore<Match, Move> = createGame(
  TOGETHER,
  {
    read: () => matches.read()[0],
    write: (match) => matches.change((all) => withMatch(all, match)),
    watch: matches.watch,
  },
  { deal },
);

export const move = matchGame.act;

/** By default as it has been set up. The game before it stays in the list. */
export function startMatch(like?: Match): void {
  const [setup, chosen] = [savedSetup.read(), choiceFor('together')];
  // A tiebreaker is in the language of the typed words, unless a theme was chosen for the computer.
  const language =
    WORD_LANGUAGES.find((tag) => tag === baseLanguage(setup.language)) ?? chosen.language;
  const deck =
    setup.source === 'theme' || setup.seats.some(({ computer }) => computer)
      ? chosen
      : { ...chosen, theme: null, language };
  const { figure, letterCase, sound, drawing } = presetsOf(deck.theme);
  const usual = { setup, deck, terms: { figure, letterCase, sound, drawing } };
  matchGame.put(newMatch(like ?? usual, freshId(), Date.now()));
}

/** What the computer does next. It solves only from a theme, where the word is sure to be on its list. */
export async function computersActions(
  { round, theme }: WordInPlay,
  strength: Strength,
): Promise<Action[]> {
  const { puzzle } = round;
  const knowledge = await loadKnowledge(
    await (theme ? findThemes(theme) : loadMix(puzzle.language)),
    puzzle,
  );
  const view = viewOf(round, 'capitals');
  const letter = (key: string): Action => ({ type: 'letter', letter: key });
  // After a wrong solution, as to a word that was edited since, it keeps to letters.
  const keys = theme && round.penalties === 0 && solution(view, knowledge, STRENGTHS[strength]);
  if (keys) return [{ type: 'help', help: 'solve' }, ...keys.map(letter), { type: 'submit' }];
  return likeliestKeys(view, knowledge, STRENGTHS[strength]).slice(0, 1).map(letter);
}
