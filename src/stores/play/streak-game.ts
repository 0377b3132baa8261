import { createStore, type StoreApi } from 'zustand';
import { LIST_RUN_SAVE } from '../../formats/saves/list-run.ts';
import { hashOf } from '../../rules/hash.ts';
import type { Deal, Game } from '../../rules/round/deal.ts';
import { HELPS, solved, status, type Terms } from '../../rules/round/round.ts';
import { beginStreakRound, withLimit, type StreakGame } from '../../rules/round/streak.ts';
import { stillToPlay, withPlayed, type ListRun } from '../../rules/words/list-run.ts';
import type { ThemeChoice } from '../library/library.ts';
import { useSettings } from '../settings.ts';
import { localSave, type LocalSave } from '../storage/local.ts';
import { hasWord } from './dealer.ts';
import { createDealtGame, type DealtGame } from './dealt-game.ts';
import type { GameRules } from './game.ts';

export interface StreakStore<Own = never> extends DealtGame<StreakGame, Own> {
  /** The words of a list that has been played to its end, for as long as its summary is up. */
  ended: StoreApi<ListRun | null>;
  /** Whether the summary is what comes next. */
  isAtEnd: () => Promise<boolean>;
  /** Goes through that list again. */
  again: (words: 'all' | 'missed') => Promise<void>;
}

export interface StreakRules<Own> extends Pick<GameRules<StreakGame, Own>, 'save' | 'play'> {
  gameOf: (deal: Deal, terms: Terms) => Game;
  choice: () => ThemeChoice;
  /** For the name of a choice, the name of its list. One without has no end. */
  listOf: (choice: string) => string | undefined;
}

/** Rounds with every help and the player's miss limit. */
export function createStreakGame<Own = never>({
  save,
  play,
  gameOf,
  choice,
  listOf,
}: StreakRules<Own>): StreakStore<Own> {
  const limit = () => useSettings.getState().limit;
  const ended = createStore<ListRun | null>(() => null);

  function runOf(choiceName: string): LocalSave<ListRun> | undefined {
    const list = listOf(choiceName);
    return list === undefined ? undefined : localSave(LIST_RUN_SAVE, hashOf(list).toString(36));
  }

  function notePlayed({ round, source: { theme, wordId, choice } }: StreakGame): void {
    const word = { theme, wordId, spelling: round.puzzle.word, won: solved(round) };
    runOf(choice)?.change((run = []) => withPlayed(run, word));
  }

  const dealt = createDealtGame<StreakGame, Own>({
    save,
    play,
    onRoundEnd: notePlayed,
    choice() {
      const chosen = choice();
      const run = runOf(chosen.name)?.read();
      return run?.length ? { ...chosen, only: stillToPlay(run) } : chosen;
    },
    begin: (game, deal) =>
      beginStreakRound(game, gameOf(deal, { limit: limit(), helps: [...HELPS] })),
  });
  dealt.store.subscribe(
    ({ game }) => game && status(game.round) === 'playing' && ended.setState(null, true),
  );

  /** The run through the chosen list, if it has no word left. If that cannot be told, dealing says why. */
  async function finishedRun(): Promise<ListRun | undefined> {
    const chosen = choice();
    const run = runOf(chosen.name)?.read();
    const goesOn = !run?.length || (await hasWord(chosen, stillToPlay(run)).catch(() => true));
    return goesOn ? undefined : run;
  }

  async function next(): Promise<void> {
    const game = dealt.latest();
    if (!game || status(game.round) === 'playing') return dealt.next();
    // The page's own first round ends without a word to anyone.
    notePlayed(game);
    const run = await finishedRun();
    return run ? ended.setState(run, true) : dealt.next();
  }

  function again(words: 'all' | 'missed'): Promise<void> {
    runOf(choice().name)?.change((run = []) => run.filter(({ won }) => won && words === 'missed'));
    return dealt.next();
  }

  async function settle(): Promise<void> {
    // The list may have been edited since its summary was up.
    ended.setState(null, true);
    const game = dealt.latest();
    const fitted = game && withLimit(game, limit());
    if (fitted && fitted !== game) dealt.put(fitted);
    // Whoever comes back to a list that was played to its end starts it afresh.
    if (game?.source.choice !== choice().name && (await finishedRun()))
      runOf(choice().name)?.write([]);
    return dealt.settle();
  }

  const isAtEnd = async () => (await finishedRun()) !== undefined;

  return { ...dealt, ended, isAtEnd, next, again, settle };
}
