// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { Suspense } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { standInVoice } from '../platform/voice.ts';
import { themeOf } from '../rules/helpers.ts';
import { done, newDevice, openPage, pass } from '../stores/device.ts';

afterEach(cleanup);

// There are no workers here, so a list is read on the page.
vi.mock('../../src/stores/library/importer.ts', async () => {
  const { preview } = await import('../formats/reading.ts');
  await preview('owl - a bird of the night\ncat\nfox\nhen');
  const read = (input, options, report) =>
    void preview(input, options).then((whole) => report({ preview: whole, files: [], failed: [] }));
  return {
    createImporter: (input) => ({
      preview: (options, _, report) => read(input, options, report),
      close() {},
    }),
  };
});

const WORDS = ['owl', 'Friday', 'rhythm', 'café', 'zebra'];
const settled = (action) =>
  act(async () => {
    action?.();
    await pass();
  });
async function press(name) {
  await settled(() => fireEvent.click(screen.getByRole('button', { name })));
  await settled();
}
const figures = () => screen.getAllByRole('definition').map(({ textContent }) => +textContent);

/** Opens Practice on a day of January 2027, as a page that has just loaded. */
async function visit(device, day, prepare) {
  cleanup();
  const game = await openPage(device, `2027-01-${day}T12:00Z`);
  await prepare?.(game);
  const { default: Screen } = await import('../../src/modes/practice/PracticeScreen.tsx');
  const { Route } = await import('../../src/ui/frame/route.ts');
  await (await import('../../src/ui/locale/text.ts')).showLanguage();
  const at = (route) => (
    <Suspense>
      <Route value={route}>
        <Screen />
      </Route>
    </Suspense>
  );
  const { rerender } = await act(async () => render(at('practice')));
  await settled();
  async function go(route) {
    await settled(() => rerender(at(route)));
    await settled();
  }
  return { game, go };
}

/** A long list, of which all but five words are resting. */
async function withList(game) {
  const resting = Array.from('abcdefghijklmnopqrstuvwxyz', (letter) => `rest${letter}`);
  const words = [...WORDS, ...resting].map((word) => ({ id: word, word, hint: '' }));

  const memories = resting.map((wordId) => ({
    wordId,
    step: 6,
    due: game.today() + 80,
    day: game.today(),
  }));
  await done(game.memories.change('t', { type: 'merge', data: memories }));
  await done(game.keepTheme(themeOf([], 'en', { words })));
  game.choose('practice', { theme: 't' });
}

async function guess(word) {
  for (const key of word.replace('é', 'e'))
    await settled(() => fireEvent.keyDown(document.body, { key }));
}

async function write(answer, word = answer) {
  expect(screen.getByRole('main')).not.toHaveTextContent(word);
  fireEvent.change(screen.getByRole('textbox'), { target: { value: answer } });
  await press('Check');
}

/** Plays a session by ear, and returns its steps. `slip` is written in place of "rhythm", once. */
async function session({ go }, said, slip) {
  const steps = [];
  await press(/^Practise/);
  await go('practice/run');
  for (let over = false; !over;) {
    const word = said.at(-1).replace('en-GB: ', '');
    if (screen.queryByText(/^A new word/)) {
      await press('Ready');
      await guess(word);
      steps.push(`guess ${word}`);
    } else {
      if (word === 'rhythm' && slip && !steps.includes('write rhythm')) {
        await write(slip, word);
        screen.getByText(/^Missing: h\./);
        await press('Write it again');
      }
      await write(word);
      steps.push(`write ${word}`);
    }
    over = screen.queryByRole('button', { name: 'Finish' }) !== null;
    await press(/Next word|Finish/);
  }
  await go('practice');
  return steps;
}

test('in a long list each word is looked at, guessed and written, and returns as it was known', async () => {
  const said = standInVoice();
  const device = newDevice();
  const monday = await session(await visit(device, 11, withList), said);
  for (const word of WORDS)
    expect(monday.filter((step) => step.endsWith(word))).toEqual([
      `guess ${word}`,
      `write ${word}`,
    ]);
  // Due, new, learning, mastered.
  expect(figures()).toEqual([0, 0, 5, 26]);

  const week = [];
  for (let day = 12; day <= 17; day += 1) {
    const page = await visit(device, day);
    week.push(figures()[0] > 0 ? (await session(page, said, day === 12 && 'rythm')).sort() : []);
  }
  const written = (...words) => words.map((word) => `write ${word}`).sort();
  expect(week).toEqual([
    written(...WORDS, 'rhythm'),
    written('rhythm'),
    [],
    written('owl', 'Friday', 'café', 'zebra'),
    written('rhythm'),
    [],
  ]);

  await session(await visit(device, 22), said);
  expect(figures()).toEqual([0, 0, 1, 30]);
});

test('guessing alone teaches nothing, and what was mastered before writing stays so', async () => {
  standInVoice();

  const { game, go } = await visit(newDevice(), 11, async (stores) => {
    await withList(stores);
    const memory = { wordId: 'owl', step: 4, due: stores.today() + 9, day: stores.today() - 7 };
    await done(stores.memories.change('t', { type: 'merge', data: [memory] }));
  });
  await press('Practise 4 words');
  await go('practice/run');
  await press('Ready');
  await guess(game.practiceGame.latest().round.puzzle.word);
  expect(screen.getByRole('main')).toHaveAttribute('data-status', 'won');
  await go('practice');
  expect(figures()).toEqual([0, 4, 0, 27]);
});

const WEEK =
  'because February friend island answer believe caught often promise strange through women'.split(
    ' ',
  );
const MISSPELT = { because: 'becuase', February: 'Febuary' };
const byCode = (a, b) => Number(a > b) - Number(a < b);
const main = () => screen.getByRole('main');
const report = () =>
  screen
    .getAllByRole('listitem', { hidden: true })
    .map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());

/** Writes a day's words by ear, each of `misspelt` wrongly at the first try. Returns the words asked. */
async function practise({ go }, said, misspelt) {
  const asked = [];
  await press(/^Practise/);
  await go('practice/run');
  for (let over = false; !over;) {
    const word = said.at(-1).replace('en-GB: ', '');
    if (misspelt[word] && !asked.includes(word)) {
      await write(misspelt[word], word);
      await press('Write it again');
    }
    await write(word);
    asked.push(word);
    over = screen.queryByRole('button', { name: 'Finish' }) !== null;
    await press(/Next word|Finish/);
  }
  return asked;
}

async function typeList(text, test) {
  fireEvent.change(screen.getByLabelText('This week’s words'), { target: { value: text } });
  if (test) {
    const { value } = screen.getByRole('option', { name: test });
    fireEvent.change(screen.getByLabelText('Day of the test'), { target: { value } });
  }
  await press('Use these words');
  while (screen.queryByRole('dialog', { hidden: true })) await settled();
  await settled();
}

test('a spelling week: twelve words on Monday, and on Thursday the parent sees which two need work', async () => {
  const said = standInVoice();
  const device = newDevice();
  const days = [];
  for (const day of [11, 12, 13, 14]) {
    const page = await visit(device, day);
    if (day === 11) await typeList(WEEK.join('\n'), /^Fri,? 15 Jan/);
    days.push((await practise(page, said, MISSPELT)).toSorted(byCode));
    const score = [12, 13].includes(day) ? '0 of 2' : '10 of 12';
    expect(main()).toHaveTextContent(`${score}You put every mistake right.`);
    expect(main()).toHaveTextContent(
      /just after a look: (because and February|February and because)\./,
    );
    await page.go('practice');
  }
  const twice = ['February', 'February', 'because', 'because'];
  const all = [...WEEK, 'because', 'February'].toSorted(byCode);
  expect(days).toEqual([all, twice, twice, all]);

  expect(screen.getByRole('banner')).toHaveTextContent('Words of 11 January');
  expect(main()).toHaveTextContent('10 of 12 words known');
  expect(main()).not.toHaveTextContent('Mastered');
  expect(main().querySelector('details')).not.toHaveAttribute('open');
  const wrong = (written) =>
    ['Mon', 'Tue', 'Wed', 'Thu']
      .map((day) => `${day} wrong ${written}${day} right after seeing it `)
      .join('')
      .trim();
  expect(report().slice(0, 3)).toEqual([
    `because Right after a look ${wrong('becuase')}`,
    `February Right after a look ${wrong('Febuary')}`,
    'friend Known Mon right Thu right',
  ]);
});

test('a test asks each word once and marks at the end, and a word that was shown is not yet known', async () => {
  const said = standInVoice();
  const { go } = await visit(newDevice(), 11);
  await typeList('1. their - It is their dog.\n2. island\n3. often');
  await press('Test me');
  await go('practice/run');
  const cues = {};
  for (let count = 0; count < 3; count += 1) {
    const word = said.at(-1).replace('en-GB: ', '');
    cues[word] = main().querySelector('.cue').textContent.trim();
    if (word === 'often') {
      await press('I can’t hear it');
      screen.getByText('often');
      await press('Ready');
    }
    expect(main()).toHaveAttribute('data-status', 'playing');
    await write(word === 'island' ? 'iland' : word, word);
  }
  expect(cues.their).toBe('It is _____ dog.');
  expect(said.join()).toContain('en-GB: their,en-GB: It is their dog.,en-GB: their');
  expect(main()).toHaveTextContent('2 of 3Work on island.Right, but just after a look: often.');
  await go('practice');
  expect(report()).toEqual([
    'island Needs work Mon wrong iland',
    'often Right after a look Mon right after seeing it',
    'their Known Mon right',
  ]);
});

test('a word that sounds the same is no mistake, and what is not known can be tried again that day', async () => {
  standInVoice();
  const { go } = await visit(newDevice(), 11);
  await typeList('their');
  await press('Practise 1 word');
  await go('practice/run');
  fireEvent.change(screen.getByLabelText('Your answer'), { target: { value: 'there' } });
  await press('Check');
  expect(main()).toHaveTextContent('Your word sounds the same');
  expect(main()).toHaveAttribute('data-misses', '0');
  await press('Ready');
  await write('their', 'their');
  await go('practice');
  expect(report()).toEqual(['their Right after a look Mon right after seeing it']);
  expect(screen.getByRole('button', { name: 'Try the missed words again' })).toBeVisible();
});

test('without a voice, a list with no sentences says why no word can become known', async () => {
  standInVoice({ voices: [] });
  await visit(newDevice(), 11);
  await typeList('island');
  expect(main()).toHaveTextContent('The game cannot speak now');
});

test('a brother’s mistakes are not hers', async () => {
  const said = standInVoice();
  const page = await visit(newDevice(), 11);
  await typeList('because');
  const list = page.game.choiceFor('practice').theme;
  await practise(page, said, {});
  await page.go('practice');
  await press('Add a child');
  fireEvent.change(screen.getByLabelText('Name of the child who has practised so far'), {
    target: { value: 'Mia' },
  });
  fireEvent.change(screen.getByLabelText('Name of child 2'), { target: { value: 'Ben' } });
  await press('Save');
  expect(screen.getByRole('radio', { name: 'Ben' })).toBeChecked();
  await settled(() => page.game.choose(`practice:${page.game.currentLearner()}`, { theme: list }));
  await practise(page, said, MISSPELT);
  await page.go('practice');
  expect(report()).toEqual([
    'because Right after a look Mon wrong becuaseMon right after seeing it',
  ]);
  await settled(() => fireEvent.click(screen.getByRole('radio', { name: 'Mia' })));
  await settled();
  expect(report()).toEqual(['because Known Mon right']);
  expect(await done(page.game.readStatistics())).toMatchObject({ games: 0 });
});

test('an answer that follows a look at the spellings is not known', async () => {
  const said = standInVoice();
  const page = await visit(newDevice(), 11);
  await typeList('island');
  await settled(() => (main().querySelector('details').open = true));
  await practise(page, said, {});
  expect(main()).toHaveTextContent(
    '1 of 1Every word right. Well done!Right, but just after a look: island.',
  );
  await page.go('practice');
  expect(main()).toHaveTextContent('0 of 1 word known');
});

test('a capital is right where the gap begins the sentence', async () => {
  standInVoice();
  const { go } = await visit(newDevice(), 11);
  await typeList('where - _____ is my hat?');
  await press('Practise 1 word');
  await go('practice/run');
  await write('Where');
  expect(main()).toHaveAttribute('data-status', 'won');
});

test('words come in random order', async () => {
  vi.resetModules();
  const { sessionOf } = await import('../../src/modes/practice/rules/session.ts');
  const words = Array.from('abcdefghijklmnop', (wordId, at) => ({
    theme: 't',
    wordId,
    standing: at < 4 ? 'due' : 'new',
  }));
  const orders = [1, 2, 3].map((seed) =>
    sessionOf(words, seed)
      .map(({ wordId }) => wordId)
      .join(''),
  );
  expect(new Set(orders).size).toBe(3);
  for (const order of orders) expect(order).toMatch(/^[a-d]{4}[e-p]{10}$/);
});
