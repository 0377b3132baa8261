// Redraws the app icons from public/icon.svg and the screenshots of the README and the docs from the built game.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './e2e/browser.js';

const browser = await chromium.launch(launchOptions);

const rounded = readFileSync('public/icon.svg', 'utf8');
// iOS and Android cut their own shape, and Android may cut down to the middle four fifths.
const square = rounded.replace(/ rx="\d+"/, '');
const maskable = square.replace('transform="', 'transform="scale(.8) ');

for (const [name, svg, size] of [
  ['icon-192', rounded, 192],
  ['icon-512', rounded, 512],
  ['icon-maskable', maskable, 512],
  ['apple-touch-icon', square, 180],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid">${svg}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}

const server = spawn('node', ['src/node/hangman.js', '--port', '0']);
process.on('exit', () => server.kill());
const [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
const { data } = JSON.parse(readFileSync('test/fixtures/v4/saves/classic.json', 'utf8'));
Object.assign(data.round, { limit: 6, tried: Array.from('EATOGSN'), penalties: 0, draft: null });
data.source.choice = 'en any';

data.streak = 7;
data.run = {
  id: 'run',
  score: 520,
  wins: 7,
  hintsUsed: 1,
  rivals: [],
  waited: 0,
  words: Object.entries({
    rabbit: 60,
    teacher: 50,
    carrot: 40,
    thunder: 90,
    violin: 30,
    anchor: 150,
    comet: 100,
  }).map(([word, points]) => ({ word, points })),
};

const stars = {
  'en-animals': ['cleared', 'par', 'unaided'],
  'en-first-words': ['cleared', 'unaided'],
  'en-school': ['cleared', 'par', 'unaided'],
  'en-home': ['cleared'],
};

const sealed = (saves) =>
  Object.entries(saves).map(([key, data]) => [
    key,
    JSON.stringify({ version: key === 'classic' ? 4 : 1, data }),
  ]);

/** A Thursday, so that the spelling week ends tomorrow. */
const NOW = Date.UTC(2027, 0, 14, 17);
const DAY = 86_400_000;
const TODAY = Math.floor(NOW / DAY);

/** `saves` go into localStorage, and `restore` goes through a backup into the database. */
async function open(route, width, height, { saves, restore, ...options } = {}) {
  const page = await browser.newPage({
    viewport: { width, height },
    locale: 'en-GB',
    timezoneId: 'UTC',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
  });
  await page.clock.setFixedTime(NOW);
  await page.addInitScript(
    (entries) => {
      for (const [key, text] of entries) localStorage[`hangman:${key}`] ??= text;
    },
    sealed({ classic: data, stars, ...saves }),
  );
  if (restore) {
    const backup = { format: 'hangman-backup', version: 1, saves: sealed(restore) };
    await page.goto(`${url}#/settings`);
    await page.locator('input[type=file]').setInputFiles({
      name: 'backup.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(backup)),
    });
    await page.locator('output.callout').waitFor();
    await page.goto('about:blank');
  }
  await page.goto(`${url}#/${route}`, { waitUntil: 'networkidle' });
  return page;
}

async function save(page, path) {
  const png = await page.screenshot({ path });
  await page.close();
  return `<img src="data:image/png;base64,${png.toString('base64')}">`;
}

// For the install dialog and for a link's preview.
await save(await open('', 1280, 720), 'public/screenshot-wide.png');
await save(await open('', 360, 640, { deviceScaleFactor: 2 }), 'public/screenshot-narrow.png');

const shots = [
  await save(await open('', 1040, 660)),
  await save(await open('journey', 360, 660, { colorScheme: 'dark' })),
];
const page = await browser.newPage({ viewport: { width: 1416, height: 660 } });
await page.setContent(
  `<style>body{margin:0;display:flex;gap:16px}img{border-radius:16px}</style>${shots.join('')}`,
);
await page.screenshot({ path: 'docs/screenshot.png', omitBackground: true });

const button = (page, name) => page.getByRole('button', { name, exact: true });

const earlier = [1210, 430, 275].map((score, at) => ({
  id: `r${at}`,
  score,
  wins: 3 + Math.round(score / 150),
  limit: 6,
  at,
}));
const run = await open('', 860, 600, { saves: { runs: earlier } });
await run.keyboard.type('ri');
await run.getByRole('heading', { name: 'Place 2 in your top five' }).waitFor();
await save(run, 'docs/run.png');

const daily = await open('daily/2026-12-09', 860, 600);
const puzzle = readFileSync('src/themes/en/puzzles.tsv', 'utf8')
  .split('\n')
  [(Date.UTC(2026, 11, 9) / DAY + 3) % 364].split('\t');
for (const word of puzzle.slice(2, 4)) await daily.keyboard.type(`q${word}\n`);
await save(daily, 'docs/daily.png');

/** Each word with its hint, its picture and a misspelling. */
const WORDS = [
  ['because', 'Gives the reason', '', 'becuase'],
  ['February', 'The shortest month', '📅', 'Febuary'],
  ['island', 'Land with sea all around', '🏝️', 'iland'],
  ['bicycle', 'It has two wheels and pedals', '🚲', 'bycicle'],
  ['heart', 'It beats in your chest', '❤️', 'hart'],
  ['fruit', 'Apples, pears and plums', '🍎', 'froot'],
];
const theme = {
  id: 'week',
  name: 'Week 12',
  language: 'en',
  icon: '',
  mix: true,
  articles: false,
  words: WORDS.map(([word, hint, picture]) => ({ id: word, word, hint, picture })),
};
const ownTheme = { 'theme/week/': { ...theme, changed: NOW - 4 * DAY } };

await save(await open('themes/week', 760, 760, { restore: ownTheme }), 'docs/editor.png');

// For each word from Monday to Thursday: right, wrong, or not asked.
const tries = ['xxxx', 'xrrx', 'xrrr', 'r  r', 'r  r', 'r  r'].flatMap((marks, row) =>
  Array.from(marks, (mark, day) => ({
    mark,
    wordId: WORDS[row][0],
    at: NOW - (3 - day) * DAY,
    day: TODAY - 3 + day,
    written: mark === 'x' ? WORDS[row][3] : undefined,
  })).filter(({ mark }) => mark !== ' '),
);
const week = await open('practice/list/week', 640, 900, {
  restore: { ...ownTheme, 'tries/week/': tries },
});
await week.getByLabel('Day of the test').selectOption({ index: 2 });
await button(week, 'Use these words').click();
await week.getByText('See each word').click();
await week.getByText('Needs work').first().waitFor();
await save(week, 'docs/week.png');

const names = ['Amelia', 'George', 'Isla', 'Noah', 'Oliver'];
const markbook = await open('class/spelling', 760, 950, {
  restore: {
    'roster/3b/': { id: '3b', name: 'Class 3b', pupils: [...names, 'Rosie'] },
    'class/spelling/': {
      theme: { ...theme, id: 'spelling' },
      limit: 6,
      writing: true,
      roster: '3b',
      day: TODAY,
      route: '',
      pupils: names.map((name, pupil) => ({
        id: `p${pupil}`,
        name,
        outcomes: WORDS.map(([, , , written], row) =>
          (pupil * 3 + row) % 5 < 3 - row
            ? { won: false, misses: 1, hinted: false, written }
            : { won: true, misses: 0, hinted: false },
        ),
      })),
    },
  },
});
await markbook.getByRole('table').first().waitFor();
await save(markbook, 'docs/markbook.png');

const oval = (y, width, height) =>
  Array.from({ length: 25 }, (_, at) => [
    50 + width * Math.cos((at * Math.PI) / 12),
    y + height * Math.sin((at * Math.PI) / 12),
  ]).join(' ');
/** For each step its strokes, in hundredths of the drawing area. */
const MONSTER = [
  [oval(30, 22, 17), '38,16 30,4', '62,16 70,4'],
  [oval(62, 16, 16)],
  ['35,56 20,62 12,50'],
  ['65,56 80,50 86,36'],
  ['44,77 42,95 33,95'],
  ['56,77 58,95 67,95'],
];
const drawing = await open('settings', 400, 640);
async function stroke(points) {
  const { x, y, width, height } = await drawing.locator('.easel').boundingBox();
  for (const [at, point] of points.split(' ').entries()) {
    const [across, down] = point.split(',');
    await drawing.mouse.move(x + (across * width) / 100, y + (down * height) / 100);
    if (at === 0) await drawing.mouse.down();
  }
  await drawing.mouse.up();
  // A key between two taps keeps them from counting as a double tap.
  await drawing.keyboard.press('Shift');
}
await button(drawing, 'Draw your own').click();
for (const strokes of MONSTER) {
  for (const points of strokes) await stroke(points);
  await button(drawing, 'Next').click();
}
await stroke('50,30');
await save(drawing, 'docs/drawing.png');

server.kill();
await browser.close();
