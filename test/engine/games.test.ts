// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { CHOOSERS } from '../../src/formats/saves/settings.ts';
import { writeScores } from '../../src/modes/arcade/wordwize/scores-file.ts';
import { playRound } from '../../src/rules/round/plays.ts';
import { roundOf, themeOf, tryWriting } from '../rules/helpers.ts';
import { done, newDevice, openPage, pass, type, wordIn } from '../stores/device.ts';

vi.setConfig({ testTimeout: 60_000 });

const sealed = (data) => JSON.stringify({ version: 1, data });

test('a mode has actions of its own, which are no turn, and its events are reported once', async () => {
  const { createGame, onRoundEvents } = await openPage();
  let saved = { round: roundOf('Ei'), source: { theme: '' }, seconds: 0 };
  const heard = [];
  onRoundEvents(({ events }) => heard.push(...events.map((event) => event.type)));
  const move = (game, action) =>
    action.type === 'tick' ? [{ ...game, seconds: game.seconds + 1 }, []] : playRound(game, action);
  const timed = createGame(
    { move, counts: false },
    { read: () => saved, write: (game) => (saved = game), watch() {} },
  );
  timed.act({ type: 'tick' });
  expect(timed.store.getState()).toMatchObject({ game: { seconds: 1 }, turn: { number: 0 } });
  type(timed, 'eix');
  expect(heard).toEqual(['hit', 'hit', 'won']);
});

test('a daily guess writes its own day, beside ten years of older ones', async () => {
  const device = newDevice();
  const day = Date.parse('2027-01-10') / 86_400_000;
  const days = Array.from({ length: 3650 }, (_, ago) => [
    `en ${day - 1 - ago}`,
    { tried: 'ETAOIN', hinted: false, status: 'won' },
  ]);
  device.local['hangman:daily'] = sealed(Object.fromEntries(days));
  const game = await openPage(device);
  const daily = await game.dailyGame('en', day);
  device.written = 0;
  type(daily, 'q');
  expect(device.written).toBeLessThan(150);
  for (const { word } of daily.latest().puzzle.words) {
    type(daily, word);
    daily.act({ type: 'next' });
  }
  const { streakOf } = await import('../../src/modes/daily/rules/days.ts');
  expect(streakOf(game.attemptsIn('en'), day)).toBe(3651);
});

test('each shared theme keeps its own round', async () => {
  const device = newDevice();
  const open = (game, name) =>
    game.guestGame(`t/${name}`, `t/${name}`, [themeOf([name], 'en')], {});
  const first = await openPage(device);
  for (const name of ['owl', 'cat']) {
    await done(open(first, name).settle());
    type(open(first, name), `x${name[0]}`);
  }
  expect(open(await openPage(device), 'owl').latest().round.tried).toEqual(['X', 'O']);
});

function again(list, words) {
  list.act({ type: 'again', words });
  return done(list.next());
}

/** Plays a list until its summary comes, and gives up on the `missed`. Returns the words that came. */
async function playThrough(list, missed = []) {
  const words = [];
  while (list.latest().round) {
    words.push(wordIn(list));
    if (missed.includes(wordIn(list))) list.act({ type: 'help', help: 'give-up' });
    else type(list, wordIn(list));
    await done(list.next());
  }
  return words.sort((a, b) => a.localeCompare(b));
}

test('a list ends after a reload too, and its missed words come again', async () => {
  const device = newDevice();
  const open = async () =>
    (await openPage(device)).guestGame(
      't/x',
      't/x',
      [themeOf(['cat', 'dog', 'fox', 'owl'], 'en')],
      {},
    );
  let list = await open();
  await done(list.settle());
  const first = wordIn(list);
  list.act({ type: 'help', help: 'give-up' });

  list = await open();
  await done(list.next());
  const second = wordIn(list);
  expect(
    [first, ...(await playThrough(list, [second]))].sort((a, b) => a.localeCompare(b)),
  ).toEqual(['cat', 'dog', 'fox', 'owl']);
  await again(list, 'missed');
  list = await open();
  expect(new Set(await playThrough(list))).toEqual(new Set([first, second]));
  expect(list.latest().outcomes.map(({ won }) => won)).toEqual([true, true, true, true]);
  await again(list, 'all');
  expect(await playThrough(list)).toHaveLength(4);
});

test('an own theme ends in Classic, whatever other games have dealt from it', async () => {
  const game = await openPage();
  await done(game.keepTheme(themeOf(['cat', 'dog', 'fox'], 'en')));
  game.choose('classic', { theme: 't' });
  game.choose('wordWize', { theme: 't' });
  await done(game.wordWizeGame.settle());
  await done(game.classicGame.settle());
  expect(await playThrough(game.classicGame)).toEqual(['cat', 'dog', 'fox']);

  for (const theme of [null, 't']) {
    game.choose('classic', { theme });
    await done(game.classicGame.settle());
  }
  expect(await playThrough(game.classicGame)).toHaveLength(3);
});

test('a change of difficulty does not begin a list again', async () => {
  const game = await openPage();
  await done(game.keepTheme(themeOf(['cat', 'dog', 'fox'], 'en')));
  game.choose('classic', { theme: 't' });
  await done(game.classicGame.settle());
  const first = wordIn(game.classicGame);
  type(game.classicGame, first);
  game.choose('classic', { level: 'hard' });
  await done(game.classicGame.settle());
  expect(await playThrough(game.classicGame)).toEqual(
    ['cat', 'dog', 'fox'].filter((word) => word !== first),
  );
});

async function classicOn(game, choice) {
  game.choose('classic', choice);
  await done(game.classicGame.settle());
  return game.classicGame;
}

test('a word that was lost on Hard comes again after the theme is finished on Easy', async () => {
  const game = await openPage();
  const list = await classicOn(game, { theme: 'en-animals', level: 'hard' });
  const lost = wordIn(list);
  list.act({ type: 'help', help: 'give-up' });
  await playThrough(await classicOn(game, { level: 'easy' }));
  await again(list, 'missed');
  expect(await playThrough(list, [lost])).toEqual([lost]);
  expect(list.latest().outcomes.filter(({ won }) => !won)).toMatchObject([{ spelling: lost }]);
});

test('a round with guesses is not swapped for another theme’s', async () => {
  const game = await openPage();
  const list = await classicOn(game, { theme: 'en-animals' });
  type(list, 'q');
  const before = list.latest();
  expect((await classicOn(game, { theme: 'de-tiere' })).latest()).toEqual(before);
});

test('a word that is misspelt and then copied is no win, anywhere', async () => {
  const game = await openPage();
  const list = game.guestGame('t/x', 't/x', [themeOf(['owl'], 'en')], { play: 'write' });
  await done(list.settle());
  ['oul', 'owl'].flatMap(tryWriting).forEach(list.act);
  expect(list.latest()).toMatchObject({ streak: 0, outcomes: [{ won: false, written: 'oul' }] });
  expect(await done(game.readStatistics())).toMatchObject({
    games: 1,
    wins: 0,
    hardest: [{ latest: { spelling: 'owl' } }],
  });
});

test('little ones play picture words of another language, and change nothing of the parent’s', async () => {
  const game = await openPage();
  game.changeSettings({ play: 'little' });
  game.choose('little', { language: 'es', theme: 'es-from-en' });
  const { little } = game.classicGames;
  await done(little.settle());
  expect(little.latest()).toMatchObject({
    round: { kind: 'little' },
    source: { theme: 'es-from-en' },
  });
  expect(game.choiceFor('classic')).toEqual({ theme: null, language: 'en', level: 'any' });
  const [stop] = await done(game.loadRoute('en'));
  await done(game.startStage(stop));
  expect(game.stageGame(stop.theme).latest().round.kind).toBe('guess');
});

test('no choice in one game changes another’s', async () => {
  const game = await openPage();
  const all = () => CHOOSERS.map((chooser) => game.choiceFor(chooser));
  for (const [at, chooser] of CHOOSERS.entries()) {
    const before = all();
    game.choose(chooser, { theme: 'es-from-en', language: 'es', level: 'hard' });
    expect(all().toSpliced(at, 1)).toEqual(before.toSpliced(at, 1));
  }
});

test('a practice whose theme was deleted ends', async () => {
  const game = await openPage();
  await done(game.keepTheme(themeOf(['owl', 'cat'], 'en')));
  await done(game.startPractice(['w0', 'w1'].map((wordId) => ({ theme: 't', wordId }))));
  game.deleteThemes([game.ownThemeById('t') ?? { id: 't' }]);
  await done(game.practiceGame.settle());
  expect(game.practiceGame.latest()).toMatchObject({ round: null, queue: [] });
});

async function nextInMatch({ matchGame }) {
  type(matchGame, matchGame.latest().play?.round.puzzle.word ?? '');
  matchGame.act({ type: 'next' });
  await done(matchGame.next());
  return matchGame.latest().play;
}

test('a game of Together says when its theme has run out, and when it is gone', async () => {
  const game = await openPage();
  await done(game.keepTheme(themeOf(['owl', 'cat'], 'en')));
  game.choose('together', { theme: 't' });
  game.startMatch();
  const plays = [await nextInMatch(game), await nextInMatch(game), await nextInMatch(game)];
  game.deleteThemes([game.ownThemeById('t') ?? { id: 't' }]);
  plays.push(await nextInMatch(game));
  expect(plays.map(({ remark }) => remark)).toEqual([undefined, undefined, 'repeats', 'themeGone']);
});

test('Together keeps its last ten games, and an earlier one resumes', async () => {
  const game = await openPage();
  for (let count = 0; count < 12; count += 1) {
    game.startMatch();
    type(game.matchGame, (await nextInMatch(game)).round.puzzle.word.replace(/[^a-z]/gi, '')[0]);
  }
  const kept = game.matches.read();
  expect(kept).toHaveLength(10);
  game.matchGame.put(kept[9]);
  expect(game.matchGame.latest().play).toEqual(kept[9].play);
  expect(game.matches.read()).toHaveLength(10);
});

test('two windows on one game do not double its clock', async () => {
  const game = await openPage();
  game.savedSetup.change((setup) => ({ ...setup, seconds: 30 }));
  game.startMatch();
  await nextInMatch(game);
  for (const at of [1000, 1400, 2000, 2400, 3000, 3400])
    game.move({ type: 'tick', at: Date.now() + at });
  expect(game.matchGame.latest().play.waited).toBe(3);
});

test('starting to practise keeps the word that has guesses, and the missed ones', async () => {
  const game = await openPage();
  await done(game.keepTheme(themeOf(['owl', 'cat', 'dog', 'fox'], 'en')));
  const refs = (...ids) => ids.map((id) => ({ theme: 't', wordId: `w${id}` }));
  await done(game.startPractice(refs(0, 1, 2)));
  game.practiceGame.act({ type: 'help', help: 'give-up' });
  await done(game.practiceGame.next());
  type(game.practiceGame, 'xy');
  await done(game.startPractice(refs(3, 1)));
  expect(game.practiceGame.latest()).toMatchObject({
    round: { puzzle: { word: 'cat' }, tried: ['X', 'Y'] },
    queue: refs(3, 0),
  });
});

test('practice has the keys of the whole mix, so that they give nothing away', async () => {
  const game = await openPage();
  // No word of this theme has an umlaut.
  const [{ id }] = await (await game.findTheme('de-tiere')).load();
  await done(game.startPractice([{ theme: 'de-tiere', wordId: id }]));
  expect(game.practiceGame.latest().round.puzzle.keys).toHaveLength(30);
});

test('a newer WORDWIZE.HI brings an entry’s name, and an older one takes none away', async () => {
  const { loadScores, scores } = await openPage();
  for (const name of ['', 'Mi', 'Mia', ''])
    await loadScores(new File([writeScores([{ id: 'a', name, score: 9 }])], 'WORDWIZE.HI'));
  expect(scores.read()).toEqual([{ id: 'a', name: 'Mia', score: 9 }]);
});

test('the day follows midnight, and a page that is resumed', async () => {
  const { useToday } = await openPage(newDevice(), '2027-01-10T23:59:55');
  const first = useToday.getState();
  await pass(15);
  expect(useToday.getState()).toBe(first + 1);
  vi.setSystemTime('2027-01-14T08:00');
  document.dispatchEvent(new Event('visibilitychange'));
  expect(useToday.getState()).toBe(first + 4);
});

test('a game’s own terms never reach the settings, even when the player changes the sound', async () => {
  const device = newDevice();
  const { override, switchSound, usePresentation, useSettings } = await openPage(device);
  device.written = 0;
  const takeOff = override({ sound: false, figure: 'balloons' });
  expect(useSettings.getState()).toMatchObject({ sound: true, figure: 'gallows' });
  switchSound(true);
  expect(usePresentation.getState()).toMatchObject({ sound: true, figure: 'balloons' });
  takeOff();
  expect([usePresentation.getState().figure, device.written]).toEqual(['gallows', 0]);
});
