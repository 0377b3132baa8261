// @vitest-environment happy-dom
// What every mode on the engine has to do. A new mode gets a row in MODES.
import { describe, expect, test, vi } from 'vitest';
import { openGameFile } from '../../src/app/game-file/store.ts';
import { blanks, status } from '../../src/rules/round/round.ts';
import { packOf } from '../../src/rules/words/theme.ts';
import { themeOf, tryWriting } from '../rules/helpers.ts';
import {
  breakStorage,
  done,
  mendStorage,
  newDevice,
  openPage,
  pass,
  type,
} from '../stores/device.ts';

vi.setConfig({ testTimeout: 60_000 });

const THEME = themeOf(['owl', 'cat', 'fox'], 'en');
const settled = async (game) => (await game.settle(), game);
const leg = {
  invitation: 'i',
  guest: '',
  number: 1,
  names: ['', ''],
  scores: [0, 0],
  limit: 6,
  replay: null,
  revision: { answer: 'a', at: 1 },
  secret: { word: 'owl', hint: '', language: 'en' },
};

/** `open` gives the mode's game with a word in it: the saved one, if there is one. `words` is the length of its list. */
const MODES = {
  Classic: { counts: true, words: 3, open: (app) => settled(app.classicGames.guess) },
  'Write it': { counts: true, words: 3, open: (app) => settled(app.classicGames.write) },
  'Little ones': { counts: false, words: 3, open: (app) => settled(app.classicGames.little) },
  'a link': {
    counts: true,
    words: 3,
    open: (app) => settled(app.guestGame('t/x', 't/x', [THEME], {})),
  },
  'an assignment': {
    counts: false,
    words: 3,
    open: (app) => app.openAssignment({ theme: THEME, terms: { limit: 6 } }),
  },
  Practice: {
    counts: false,
    words: 3,
    async open({ practiceGame, startPractice }) {
      if (!practiceGame.latest().round)
        await startPractice(THEME.words.map(({ id }) => ({ theme: 't', wordId: id, write: true })));
      return practiceGame;
    },
  },
  'the Journey': {
    counts: true,
    async open(app) {
      const [stop] = await app.loadRoute('en');
      await app.startStage(stop);
      return app.stageGame(stop.theme);
    },
  },
  'the daily puzzle': { counts: false, open: (app) => app.dailyGame('en', app.today()) },
  Together: {
    counts: false,
    async open({ matchGame, startMatch }) {
      if (!matchGame.latest()) startMatch();
      await matchGame.next();
      return matchGame;
    },
  },
  'a rally': { counts: false, open: (app) => app.rallyRound(app.receiveLeg(leg)[0].id) },
  'HANG-MAN': { counts: true, open: (app) => settled(app.hangManGame) },
  WordWize: { counts: true, open: (app) => settled(app.wordWizeGame) },
};

const roundIn = (game) => game.showing(game.latest()).round;

/** The first step towards the word, which does not finish it. */
function begin(game) {
  const round = roundIn(game);
  if (round.kind === 'write') game.act({ type: 'write', answer: round.puzzle.word[0] });
  else type(game, blanks(round).slice(0, 1));
}

function win(game) {
  const round = roundIn(game);
  if (round.kind === 'write') tryWriting(round.puzzle.word).forEach(game.act);
  else type(game, blanks(round));
  return round.puzzle.word;
}

describe.each(Object.entries(MODES))('%s', (_, mode) => {
  const { counts, words } = mode;
  const open = (app) => mode.open(app);

  async function start() {
    const device = newDevice();
    const app = await openPage(device);
    await done(app.keepTheme(THEME));
    app.choose('classic', { theme: 't' });
    return { device, app, game: await done(open(app)) };
  }

  test('a reload undoes nothing, and two tabs are two windows on one game', async () => {
    const { device, game } = await start();
    const dealt = roundIn(game);
    begin(game);
    const begun = roundIn(game);
    expect(begun).not.toEqual(dealt);
    const other = await done(open(await openPage(device)));
    expect(roundIn(other)).toEqual(begun);
    win(other);
    expect(status(roundIn(game))).toBe('won');
  });

  test('it plays on while storage is full, saves once there is room, and counts as it should', async () => {
    const { device, app, game } = await start();
    const before = JSON.stringify(device.local);
    breakStorage('full');
    win(game);
    expect([status(roundIn(game)), JSON.stringify(device.local)]).toEqual(['won', before]);
    expect(app.useNotices.getState()).toEqual(['cannot-save']);
    mendStorage();
    await pass(20);
    expect(app.useNotices.getState()).toEqual([]);
    expect(Object.values(device.local).join()).toMatch(/"tried":("[A-Z]{2}|\["[A-Z]","[A-Z]")/);
    expect(await done(app.readStatistics())).toMatchObject({
      games: Number(counts),
      wins: Number(counts),
    });
  });

  test.runIf(words)('its list ends once each word has been played', async () => {
    const { game } = await start();
    const played = [];
    while (roundIn(game) && played.length <= words) {
      played.push(win(game));
      await done(game.next());
    }
    expect(played.sort((a, b) => a.localeCompare(b))).toEqual(['cat', 'fox', 'owl']);
  });
});

test('a game file resumes in its tab, also while the missed words are tried again', async () => {
  const open = () => openGameFile(packOf(THEME), { limit: 6 }, ['list', '']);
  let game = open();
  const lost = roundIn(game).puzzle.word;
  type(game, 'bdeghi');
  game = open();
  expect(status(roundIn(game))).toBe('lost');
  for (await game.next(); roundIn(game); await game.next()) win(game);
  game.act({ type: 'again', words: 'missed' });
  await game.next();
  begin(game);
  game = open();
  expect(roundIn(game)).toMatchObject({ puzzle: { word: lost }, tried: [lost[0].toUpperCase()] });
  win(game);
  await game.next();
  expect(open().latest()).toMatchObject({
    round: null,
    outcomes: [{ won: true }, { won: true }, { won: true }],
  });
});
