import { readFileSync } from 'node:fs';
import { writeAssignment } from '../../src/modes/class/links.ts';
import { themeOf } from '../rules/helpers.ts';
import { button, expect, expectAccessible, goTo, guess, open, round, test } from './game.ts';
import { cells, device, download, importText, scan } from './teacher.ts';

/** Plays the assignment, with the letters that `wrong` gives for each word first. */
async function work(tablet, name, wrong) {
  for (const last of [false, false, true]) {
    await expect(round(tablet)).toHaveAttribute('data-status', 'playing');
    const word = { 2: 'ox', 3: 'owl', 5: 'zebra' }[await tablet.locator('[data-slot]').count()];
    await guess(tablet, (wrong[word] ?? '') + word);
    if (!last) await tablet.reload();
    await button(tablet, last ? 'Finish' : 'Next word').click();
  }
  await tablet.getByLabel('Your name').fill(name);
  return {
    link: await tablet.getByLabel('Link', { exact: true }).inputValue(),
    code: await tablet.locator('.qr-code').screenshot(),
  };
}

/** A camera that sees whatever `hold` puts in front of it. */
function camera() {
  const pen = Object.assign(document.createElement('canvas'), {
    width: 800,
    height: 600,
  }).getContext('2d');
  navigator.mediaDevices.getUserMedia = async () => (window.stream = pen.canvas.captureStream());
  window.hold = async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    clearInterval(window.holding);
    window.holding = setInterval(() => {
      pen.reset();
      pen.fillStyle = '#987';
      pen.fillRect(0, 0, 800, 600);
      pen.rotate(0.1);
      pen.drawImage(picture, 200, 20, 460, 460);
    }, 100);
  };
}

test('a teacher and three pupils go from assignment to marks', async ({
  page,
  browser,
  baseURL,
}) => {
  test.slow();
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.addInitScript(camera);
  await open(page, { url: './#/themes' });
  await importText(page, 'ox - pulls a cart\nowl - hoots\nzebra - has stripes');
  await goTo(page, 'Class results');
  await button(page, 'New assignment').click();
  await page.getByRole('combobox').selectOption('Week 12 (3)');
  await page.getByRole('radio', { name: '6' }).check();
  await page.getByLabel('Allow hints').uncheck();
  await button(page, 'Create and share').click();
  const assignment = await scan(page, page.locator('.qr-code'));
  await page.keyboard.press('Escape');

  const [shared, own] = [await device(browser, baseURL), await device(browser, baseURL)];
  await shared.goto(assignment);
  await expect(shared.getByText('Balloons, 0 of 6')).toBeAttached();
  await expect(shared.getByRole('button', { name: /Menu|hint/ })).toHaveCount(0);
  const first = await work(shared, 'Mia', { zebra: 'cdfghi', owl: 'c' });
  await expectAccessible(shared);
  await button(shared, 'Next pupil').click();
  await shared.getByRole('dialog').getByRole('button', { name: 'Next pupil' }).click();
  const second = await work(shared, 'Mia', { zebra: 'cd' });
  await own.goto(assignment);
  const third = await work(own, '=1+1', { owl: 'cd' });
  await Promise.all([shared.close(), own.close()]);

  await button(page, 'Scan results').click();
  for (const [index, { code }] of [first, second].entries()) {
    await page.evaluate((png) => window.hold(png), code.toString('base64'));
    await expect(page.getByText('Mia: added')).toHaveCount(index + 1);
  }
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => !window.stream.active);
  await button(page, 'Paste results').click();
  await page
    .getByRole('textbox')
    .fill(`Hi! ${first.link}, then ${second.link.slice(0, -9)}\nand <${third.link}>.`);
  await button(page, 'Take them').click();
  await expect(page.getByRole('log').locator('p')).toContainText([
    '=1+1: added',
    /Link 2 .* cut short/,
    'Mia: already there',
  ]);
  await page.keyboard.press('Escape');
  await page.goto(third.link);
  await expect(page.getByRole('log')).toContainText('already there');
  await expect(page.getByRole('row')).toHaveText([
    'WordLostMiaMia (2)=1+1',
    'zebra1×20',
    'owl0102',
    'ox0000',
  ]);
  await expectAccessible(page);

  const csv = readFileSync(await (await download(page, 'Export as CSV')).path(), 'utf8');
  expect(csv.split('\r\n').slice(0, 2)).toEqual([
    `\ufeff"Word","Lost","Mia","Mia (2)","'=1+1"`,
    '"zebra","1","6 (lost)","2","0"',
  ]);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveText(['Mia', 'Mia (2)', '=1+1']);
  await expect(page.getByRole('table')).toBeVisible();
  await page.emulateMedia({ media: 'screen' });
  await button(page, 'Mia (2)').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Mia K.');
  await page.keyboard.press('Enter');
  await button(page, '=1+1').click();
  await button(page, 'Remove this result').click();
  await expect(page.getByRole('row').first()).toHaveText('WordLostMiaMia K.');
  await button(page, 'Undo').click();
  await expect(page.getByRole('row').first()).toHaveText('WordLostMiaMia K.=1+1');
  await button(page, 'Theme of the hardest words').click();
  await expect.poll(() => cells(page)).toEqual(['zebra', 'has stripes', 'owl', 'hoots']);
  await goTo(page, 'Class results');
  await page.getByRole('link', { name: /3 results/ }).click();
  await button(page, 'Delete').click();
  await expect(page.getByText('No assignments yet')).toBeVisible();
});

test('a new assignment shows its link once, not at every visit', async ({ page }) => {
  await open(page, { url: './#/themes' });
  await importText(page, 'owl');
  await goTo(page, 'Class results');
  await button(page, 'New assignment').click();
  await button(page, 'Create and share').click();
  await page.getByLabel('Link', { exact: true }).press('Escape');
  await page.getByRole('link', { name: 'All assignments' }).click();
  await page.getByRole('link', { name: /^Week 12/ }).click();
  await expect(page.getByText('No results yet')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a gentle assignment never draws the gallows, not even for a frame', async ({ page }) => {
  const route = writeAssignment({
    theme: themeOf(['owl']),
    terms: { limit: 9, figure: 'balloons' },
  });
  await page.addInitScript(() =>
    new MutationObserver(
      () => (window.hanged ||= document.querySelector('.gallows') !== null),
    ).observe(document, { childList: true, subtree: true }),
  );
  await open(page, { url: `./#/${route}` });
  await page.locator('.balloons').waitFor();
  expect(await page.evaluate(() => window.hanged)).toBe(false);
});
