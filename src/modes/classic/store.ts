import { createGame, type GameState, type GameStore } from '../../engine/game.ts';
import { createListGame, listOfWords, type ListStore, nameAs } from '../../engine/list-game.ts';
import { GUEST_SAVE } from '../../formats/saves/lists.ts';
import type { Choice, Chooser } from '../../formats/saves/settings.ts';
import { isUnderway } from '../../rules/game/mode.ts';
import { sameValue } from '../../rules/records.ts';
import { chosenIn, puzzleOf } from '../../rules/round/deal.ts';
import { endsRound } from '../../rules/round/reducer.ts';
import { LIMITS, type Play } from '../../rules/round/round.ts';
import { suitsTwist } from '../../rules/round/twists.ts';
import { suitsRun } from '../../rules/words/climb.ts';
import type { Presets } from '../../rules/words/editing.ts';
import { useApp } from '../../stores/app.ts';
import { markDealt } from '../../stores/history/progress.ts';
import {
  choiceOf,
  littleChoice,
  narrowedChoice,
  presetsOf,
  type ThemeChoice,
} from '../../stores/library/library.ts';
import { choiceFor, useSettings } from '../../stores/settings.ts';
import { localSave } from '../../stores/storage/local.ts';
import { type SavedValue, savedValue } from '../../stores/storage/saved-value.ts';
import { type BestRun, bestRuns, withRun } from './ranking.ts';
import { CLASSIC, type ClassicAction, continued, hasEnd, isNewTo } from './rules.ts';
import { CLASSIC_SAVE, RUNS_SAVE } from './save.ts';
import { type ClassicGame, climbs, isAtStake, limitOf } from './score.ts';

/** With Little ones switched on, the child has a choice of words of her own and leaves the parent's alone. */
export const classicChooser = (): Chooser =>
  useSettings.getState().play === 'little' ? 'little' : 'classic';

export function termsFor(play: Play): Presets {
  const { limit, capitals } = useSettings.getState();
  return { limit, capitals, ...presetsOf(choiceFor(classicChooser()).theme), play };
}

const listAs = (play: Play) => (choice: string) =>
  hasEnd(choice) ? nameAs(play, chosenIn(choice)) : undefined;

function classicAs(play: 'write' | 'little'): ListStore {
  return createListGame({
    save: localSave(GUEST_SAVE, play),
    choice: () => (play === 'little' ? littleChoice : choiceOf)(choiceFor(classicChooser())),
    terms: () => termsFor(play),
    listOf: listAs(play),
  });
}

/** A run keeps the words and the limit that it began with, whatever has been chosen since. */
function termsOfRun(game: ClassicGame | null): [Choice, Presets] {
  if (!game?.round || !isAtStake(game)) return [choiceFor(classicChooser()), termsFor('guess')];
  return [
    { theme: null, language: chosenIn(game.source.choice), level: 'any' },
    { limit: LIMITS.find((limit) => limit === limitOf(game)) },
  ];
}

function nextWords(game: ClassicGame | null): ThemeChoice {
  const [chosen, { limit }] = termsOfRun(game);
  const choice = choiceOf(chosen);
  if (!climbs(choice.name)) return choice;
  const run = continued(game, choice.name, limit);
  const letters = { language: chosen.language, articles: false, keys: [] };
  return {
    ...narrowedChoice(
      choice,
      (traits, theme) => suitsRun(traits, run?.wins ?? 0) && theme !== game?.source.theme,
    ),
    prefer: (card, among) =>
      isNewTo(run, card) && (!run?.twist || suitsTwist(run.twist, puzzleOf(card, letters), among)),
  };
}

const [storage, words] = listOfWords<ClassicGame>({
  save: localSave(CLASSIC_SAVE),
  choice: nextWords,
  terms: (game) => termsOfRun(game)[1],
  listOf: listAs('guess'),
});

export const savedRuns: SavedValue<BestRun[]> = savedValue(localSave(RUNS_SAVE), []);

/** A run is ranked as it goes, so that its score counts however it ends. */
function rank(game: ClassicGame): void {
  const ranked = withRun(savedRuns.read(), game, Date.now());
  if (!sameValue(ranked, savedRuns.read())) savedRuns.change((runs) => bestRuns(runs, ranked));
}

/** Each kind of round has its own word, which waits while another kind is played. */
export const classicGames: { guess: GameStore<ClassicGame, ClassicAction> } & Record<
  'write' | 'little',
  ListStore
> = {
  guess: createGame(CLASSIC, storage, {
    ...words,
    deal(game) {
      // The page's own first round ranks nothing.
      if (game) rank(game);
      return words.deal(game);
    },
    isOutdated: async (game) => game.run.ended ?? (await words.isOutdated?.(game)) ?? false,
  }),
  write: classicAs('write'),
  little: classicAs('little'),
};

classicGames.guess.onEvents((events, game) => {
  if (!endsRound(events)) return;
  rank(game);
  // A slippery word may have turned into one that is still in the deck.
  if (game.run.twist === 'slippery') markDealt(game.source);
});

function tellApp({ game }: GameState<ClassicGame>): void {
  useApp.setState({
    roundWaiting: isUnderway(game),
    runWaiting: game !== null && isAtStake(game),
    streak: game?.streak ?? 0,
    best: game?.best ?? 0,
  });
}
tellApp(classicGames.guess.store.getState());
classicGames.guess.store.subscribe(tellApp);
