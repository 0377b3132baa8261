import { createStore, type StoreApi } from 'zustand';
import { likeliestKeys, solution, STRENGTHS } from '../../rules/computer/player.ts';
import { NO_SOURCE } from '../../rules/round/deal.ts';
import type { Action } from '../../rules/round/reducer.ts';
import { viewOf } from '../../rules/round/view.ts';
import { loadKnowledge } from '../../stores/library/computer.ts';
import { choiceOf, findThemes, themeIn, type ThemeSetting } from '../../stores/library/library.ts';
import { loadMix } from '../../stores/library/listing.ts';
import { dealWord } from '../../stores/play/dealer.ts';
import { afterTurn, NOT_BEGUN, reportEvents, type TurnState } from '../../stores/play/turns.ts';
import { useSettings } from '../../stores/settings.ts';
import { localSave } from '../../stores/storage/local.ts';
import { savedValue, type SavedValue } from '../../stores/storage/saved-value.ts';
import {
  isOver,
  isTyped,
  newMatch,
  type Match,
  type Play,
  type Setup,
  type Strength,
} from './rules/match.ts';
import { playMatch, type Move } from './rules/moves.ts';
import { MATCH_SAVE, SETUP_SAVE } from './save.ts';

export const TOGETHER_THEME: ThemeSetting = { setting: 'togetherTheme' };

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

const save = localSave(MATCH_SAVE);

interface MatchState extends TurnState {
  match: Match | undefined;
  /** The kind of the move that made the latest turn. */
  made?: Move['type'];
}

export const matchStore: StoreApi<MatchState> = createStore(() => ({
  ...NOT_BEGUN,
  match: save.read(),
}));

export function putMatch(match: Match): void {
  save.write(match);
  matchStore.setState((state) => ({ ...afterTurn(state, []), match, made: undefined }));
}

save.watch(() => matchStore.setState({ match: save.read() }));

export function move(made: Move): void {
  const before = save.read();
  if (!before) return;
  const [match, events] = playMatch(before, made);
  if (match === before && events.length === 0) return;
  save.write(match);
  // A second that only passes is no turn, or a screen reader would speak at each.
  const quiet = made.type === 'tick' && match.play?.waited !== 0;
  matchStore.setState((state) =>
    quiet ? { match } : { ...afterTurn(state, events), match, made: made.type },
  );
  // Without a source, so that the owner's statistics are left alone.
  if (match.play) reportEvents(events, { round: match.play.round, source: NO_SOURCE });
}

/** Returns the unfinished match that it takes the place of, if there is one. */
export function startMatch(): Match | undefined {
  const settings = useSettings.getState();
  const before = save.read();
  const { wordLanguage, level } = settings;
  putMatch(
    newMatch(savedSetup.read(), { theme: themeIn(settings, TOGETHER_THEME), wordLanguage, level }),
  );
  return before && !isOver(before) && before.history.length > 0 ? before : undefined;
}

export const needsDeal = (match: Match): boolean =>
  !match.play && !isOver(match) && !isTyped(match);

let dealing = false;

export async function deal(): Promise<void> {
  const match = save.read();
  if (!match || !needsDeal(match) || dealing) return;
  dealing = true;
  try {
    const { puzzle, source } = await dealWord(choiceOf(match.deck));
    move({ type: 'word', puzzle, theme: source.theme, topic: source.name });
  } catch (error) {
    matchStore.setState({ failure: { error, retry: deal } });
  } finally {
    dealing = false;
  }
}

/** What the computer does next. It solves only from a theme, where the word is sure to be on its list. */
export async function computersActions(
  { round, theme }: Play,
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
