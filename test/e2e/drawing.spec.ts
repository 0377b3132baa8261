import {
  button,
  expect,
  expectAccessible,
  goTo,
  guess,
  hesitate,
  open,
  round,
  test,
} from './game.ts';
import { device, importText } from './teacher.ts';

const oval = (x, y, width, height) =>
  Array.from({ length: 41 }, (_, at) => [
    x + width * Math.cos(at / 6.4),
    y + height * Math.sin(at / 6.4),
  ]);
/** For each step its strokes, in shares of the easel. */
const MONSTER = [
  [
    oval(0.5, 0.3, 0.22, 0.17),
    [
      [0.38, 0.16],
      [0.3, 0.04],
    ],
    [
      [0.62, 0.16],
      [0.7, 0.04],
    ],
  ],
  [oval(0.5, 0.62, 0.16, 0.16)],
  [
    [
      [0.35, 0.56],
      [0.2, 0.62],
      [0.12, 0.5],
    ],
  ],
  [
    [
      [0.65, 0.56],
      [0.8, 0.5],
      [0.86, 0.36],
    ],
  ],
  [
    [
      [0.44, 0.77],
      [0.42, 0.95],
      [0.33, 0.95],
    ],
  ],
  [
    [
      [0.56, 0.77],
      [0.58, 0.95],
      [0.67, 0.95],
    ],
  ],
];

async function stroke(page, points) {
  const { x, y, width, height } = await page.locator('.easel').boundingBox();
  for (const [at, [across, down]] of points.entries()) {
    await page.mouse.move(x + across * width, y + down * height);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
  await hesitate(page);
}

async function drawMonster(page) {
  await button(page, 'Draw your own').click();
  for (const strokes of MONSTER) {
    for (const points of strokes) await stroke(page, points);
    await button(page, 'Next').click();
  }
  await stroke(page, [[0.5, 0.3]]);
  await button(page, 'Done').click();
}

const shown = (page) => page.locator('.stage .drawn .drawn-stroke path[stroke]');

test('a figure is drawn in six steps, comes miss by miss, wears a hat and turns into pixels', async ({
  page,
}) => {
  await open(page, { word: 'zoo', settings: { hat: 'party' }, url: './#/settings' });
  await button(page, 'Draw your own').click();
  await button(page, 'Next').click();
  await expect(page.getByText('Draw something for this step first.')).toBeVisible();
  await stroke(page, MONSTER[1][0]);
  await page.getByLabel('Eraser').check();
  await stroke(page, [MONSTER[1][0][5]]);
  await expect(page.locator('.easel .drawn-stroke path[stroke]')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(page.locator('.easel .drawn-stroke path[stroke]')).toHaveCount(1);
  await button(page, 'Undo').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await drawMonster(page);
  await expect(page.getByLabel('Drawing 1')).toBeChecked();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(shown(page)).toHaveCount(8);
  await guess(page, 'ab');
  await expect(shown(page)).toHaveCount(4);
  await expect(page.locator('.stage [data-drawing] :is(.eye, [data-hat=party])')).toHaveCount(3);
  await goTo(page, 'Settings');
  await page.getByLabel('ZX Spectrum').check();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(page.locator('.pixel-figure [data-drawing] > path:not([data-hat])')).toHaveCount(4);
});

test('a theme’s own figure travels in its link, for under a kilobyte', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, { url: './#/themes' });
  await importText(page, 'owl\ncat');
  async function link() {
    await button(page, 'Share').click();
    const address = await page.getByLabel('Link', { exact: true }).inputValue();
    await page.keyboard.press('Escape');
    // The dialog has a "More options" too, and leaves the page a moment after it closes.
    await expect(page.locator('dialog')).toHaveCount(0);
    return address;
  }
  const plain = await link();
  await page.getByText('More options').click();
  await drawMonster(page);
  const drawn = await link();
  expect(drawn.length - plain.length).toBeLessThan(1000);
  const tablet = await device(browser, baseURL);
  await tablet.goto(drawn);
  await expect(shown(tablet)).toHaveCount(8);
  await goTo(tablet, 'Classic');
  await expect(round(tablet).locator('.scarecrow')).toBeVisible();
  await tablet.close();
});

test('half a drawing outlasts a reload, and a change to a drawing reaches its theme', async ({
  page,
}) => {
  await open(page, { url: './#/themes' });
  await importText(page, 'owl');
  await page.getByText('More options').click();
  await drawMonster(page);
  const theme = page.url();
  await goTo(page, 'Settings');
  await page.getByLabel('Drawing 1').check();
  await button(page, 'Edit').click();
  await stroke(page, [
    [0.1, 0.1],
    [0.2, 0.1],
  ]);
  await page.reload();
  await button(page, 'Edit').click();
  await expect(page.locator('.easel .drawn-stroke path[stroke]')).toHaveCount(9);
  for (const _ of MONSTER) {
    await button(page, 'Next').click();
    await hesitate(page);
  }
  await button(page, 'Done').click();
  await page.goto(theme);
  await button(page, 'Play').click();
  await expect(shown(page)).toHaveCount(9);
});

test('the scarecrow’s colours can be chosen', async ({ page }) => {
  await open(page, { url: './#/settings' });
  await page.getByText('The scarecrow’s colours').click();
  await page.getByRole('group', { name: 'Shirt' }).getByLabel('Green').check();
  await page.goto('./');
  await expect(page.locator('.stage .scarecrow .shirt').first()).toHaveCSS(
    'fill',
    'rgb(62, 207, 142)',
  );
});

test('a resting hand neither blocks the finger nor leaves a dot, the eraser takes a shape from inside, and undo can be redone', async ({
  page,
  context,
}) => {
  await open(page, { url: './#/settings' });
  await button(page, 'Draw your own').click();
  const { x, y, width } = await page.locator('.easel').boundingBox();
  const at = (id, across, down) => ({ id, x: x + across * width, y: y + down * width });
  const session = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const hand = at(0, 0.9, 0.9);
  await touch('touchStart', hand);
  await touch('touchStart', hand, at(1, 0.3, 0.1));
  for (const [across, down] of [
    [0.7, 0.1],
    [0.7, 0.5],
    [0.3, 0.5],
    [0.3, 0.12],
  ])
    await touch('touchMove', hand, at(1, across, down));
  await touch('touchEnd');
  // Each stroke is its outline and its paint.
  const paths = page.locator('.easel .drawn-stroke path');
  await expect(paths).toHaveCount(2);
  await page.getByRole('radio', { name: 'Eraser' }).check();
  // A mouse is never a resting hand, however slow its click.
  await page.mouse.click(x + 0.5 * width, y + 0.3 * width, { delay: 700 });
  await expect(paths).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(paths).toHaveCount(2);
  await button(page, 'Redo').click();
  await expect(paths).toHaveCount(0);
});
