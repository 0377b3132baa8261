import { readFileSync } from 'node:fs';
import decodeQR from 'qr/decode.js';
import { readAssignment, writeAssignment } from '../../src/tools/class/links.ts';
import { writeResult } from '../../src/tools/class/result-links.ts';
import { themeOf } from '../rules/helpers.ts';
import {
  hesitate,
  pickTheme,
  win,
  button,
  expect,
  expectAccessible,
  goTo,
  guess,
  open,
  round,
  seed,
  test,
} from './game.ts';
import { cells, device, download, importText, pixels, scan } from './teacher.ts';

/** Plays the assignment, with the letters that `wrong` gives for each word first. */
async function work(tablet, name, wrong) {
  for (const last of [false, false, true]) {
    await expect(round(tablet)).toHaveAttribute('data-status', 'playing');
    const word = { 2: 'ox', 3: 'owl', 5: 'zebra' }[await tablet.locator('[data-slot]').count()];
    await guess(tablet, (wrong[word] ?? '') + word);
    if (!last) await tablet.reload();
    await button(tablet, last ? 'Finish' : 'Next word').click();
  }
  await tablet.getByLabel('Your name').waitFor();
  const listed = await button(tablet, name).isVisible();
  if (listed) await button(tablet, name).click();
  else await tablet.getByLabel('Your name').fill(name);
  await button(tablet, listed ? 'Yes, that’s me' : 'Get my code').click();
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
  await pickTheme(page, /^Animals/);
  await hesitate(page);
  await pickTheme(page, /^Week 12 3 words/);
  await page.getByText('More options').click();

  await page.getByLabel('Lives').selectOption('6');
  await page.getByLabel('Include hints').uncheck();
  await button(page, 'Create and share').click();
  const assignment = await scan(page, page.locator('.qr-code'));
  await page.keyboard.press('Escape');

  const [shared, own] = [await device(browser, baseURL), await device(browser, baseURL)];
  await shared.goto(assignment);
  await expect(shared.getByText('Balloons, 0 of 6')).toBeAttached();
  await expect(shared.getByRole('button', { name: /Menu|hint/ })).toHaveCount(0);
  const first = await work(shared, 'Mia', { zebra: 'cdfghi', owl: 'c' });
  await expectAccessible(shared);
  await expect(shared.getByText('You solved 2 of 3.')).toBeVisible();
  await expect(shared.getByLabel('Link', { exact: true })).toBeHidden();
  await button(shared, 'Keep playing').click();
  await win(shared, 'guest');
  await button(shared, 'My code').click();
  await expect(shared.getByLabel('Link', { exact: true })).toHaveValue(first.link);
  await button(shared, 'Next pupil').click();
  await shared.getByRole('dialog').getByRole('button', { name: 'Next pupil' }).click();
  await button(shared, 'Previous result').click();
  await expect(shared.getByRole('dialog').locator('.qr-code')).toBeVisible();
  await expect(shared.getByRole('dialog').getByText(/zebra|solved/)).toHaveCount(0);
  await shared.keyboard.press('Escape');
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
    .getByLabel('Paste the result links')
    .fill(`Hi! ${first.link}, then ${second.link.slice(0, -9)}\nand <${third.link}>.`);
  await button(page, 'Add results').click();
  await expect(page.getByRole('log').locator('p')).toContainText([
    '=1+1: added',
    /Link 2 .* cut off/,
    'Mia: already added',
  ]);
  await page.keyboard.press('Escape');
  await page.goto(third.link);
  await expect(page.getByRole('log')).toContainText('already added');
  await expect(page.getByRole('row')).toHaveText([
    'WordNot solvedMiaMia (2)=1+1',
    'zebra1×20',
    'owl0102',
    'ox0000',
    'Solved (out of 3)233',
  ]);
  await expectAccessible(page);

  const csv = readFileSync(await (await download(page, 'Export as CSV')).path(), 'utf8');
  expect(csv.split('\r\n').slice(0, 2)).toEqual([
    `\ufeff"Word","Not solved","Mia","Mia (2)","'=1+1"`,
    '"zebra","1","6 (not solved)","2","0"',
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
  await expect(page.getByRole('row').first()).toHaveText('WordNot solvedMiaMia K.');
  await button(page, 'Undo').click();
  await expect(page.getByRole('row').first()).toHaveText('WordNot solvedMiaMia K.=1+1');
  await button(page, '=1+1').click();
  await button(page, 'Remove this result').click();
  await expect(page.getByRole('row').first()).toHaveText('WordNot solvedMiaMia K.');

  await page.reload();
  await expect(page.getByRole('row').first()).toHaveText('WordNot solvedMiaMia K.');
  await page.goto(third.link);
  await button(page, 'Add it again').click();
  await expect(page.getByRole('row').first()).toHaveText('WordNot solvedMiaMia K.=1+1');
  await button(page, 'Save the hardest words as a theme').click();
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

test('a class list shows who is missing, the year, and what one child should practise', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, { url: './#/themes' });
  await importText(page, 'ox - pulls a cart\nowl - hoots\nzebra - has stripes');
  await goTo(page, 'Class results');
  await button(page, 'New class').click();
  await page.getByLabel('Class name').fill('3b');
  await page.getByLabel('Names, one on each line').fill('Mia, Ben, Zoë');
  await button(page, 'Save 3 children').click();
  const links = [];
  for (const withNames of [false, true]) {
    await button(page, 'New assignment').click();
    await page.getByLabel('Pupils tap their name').setChecked(withNames);
    await button(page, 'Create and share').click();
    links.push(await page.getByLabel('Link', { exact: true }).inputValue());
    await page.keyboard.press('Escape');
    await page.goBack();
  }
  const [plain, named] = links.map((link) => readAssignment(link.split('#/')[1]));
  expect([plain, named].map(({ children }) => children?.map(({ name }) => name))).toEqual([
    undefined,
    ['Mia', 'Ben', 'Zoë'],
  ]);

  const tablet = await device(browser, baseURL);
  await tablet.goto(links[1]);
  await round(tablet).waitFor();
  await guess(tablet, 'c');
  await button(tablet, 'Next pupil').click();
  await tablet.getByRole('dialog').getByRole('button', { name: 'Next pupil' }).click();
  await expect(round(tablet)).toHaveAttribute('data-misses', '0');
  const { link } = await work(tablet, 'Zoë', { zebra: 'cdfghijkl' });
  await expect(tablet.getByText(/Address of the game|--host/)).toHaveCount(0);
  await tablet.close();

  const outcomes = [0, 0, 9].map((misses) => ({ won: !misses, misses, hinted: false }));
  await page.goto(`./#/${writeResult(plain, { id: 'z', name: 'zoe', outcomes })}`);
  await expect(page.getByLabel('zoe → Zoë')).toBeChecked();
  await expect(page.getByText('0 of 3 handed in')).toBeVisible();
  await button(page, 'Confirm 1 result').click();
  await expect(page.getByText('Missing: Mia, Ben', { exact: false })).toHaveText(/Ben$/);
  await page.goto(link);
  await expect(page.getByText('1 of 3 handed in')).toBeVisible();
  await page.getByRole('link', { name: 'All assignments' }).click();
  await page.getByRole('link', { name: /^3b/ }).click();
  await expect(page.getByRole('row', { name: /Zoë/ })).toHaveText('Zoë67%2/32/3');
  await button(page, 'Zoë').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['zebra 2 ×']);
  await expectAccessible(page);
  await page.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(page.locator('[data-slot]')).toHaveCount(5);
  await expect(page.getByText('Balloons, 0 of 9')).toBeAttached();
  await page.goBack();

  await page.getByRole('link', { name: 'Edit class' }).click();
  await button(page, 'Rename Zoë').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Marie');
  await button(page, 'This is a different child').click();
  const children = page.getByRole('listitem');
  await expect(children).toHaveText([/^Mia/, /^Ben/, /^Marie Rename/, /^Zoë 2 results/]);
  await button(page, 'Undo').click();
  await button(page, 'Rename Zoë').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Zoey');
  await page.keyboard.press('Enter');
  await page.getByLabel('Names, one on each line').fill('Name\tClass\nBen\t3b\nAda\t3b');
  await expectAccessible(page);
  await button(page, 'Add 1 child').click();
  await button(page, 'Remove Mia').click();
  await expect(children).toHaveText([/^Ben/, /^Zoey 2 results/, /^Ada/]);
  await page.goBack();
  await expect(page.getByRole('row', { name: /Zoey/ })).toHaveText('Zoey67%2/32/3');
  await button(page, 'Delete the class and its results').click();
  await expect(page.getByText('No assignments yet')).toBeVisible();
});

const GERMAN = JSON.parse(readFileSync('src/themes/de/tiere.json', 'utf8')).words.concat(
  JSON.parse(readFileSync('src/themes/de/schule.json', 'utf8')).words,
);

test('the result code of 50 words decodes at 250 px in a 720p frame', async ({ page }) => {
  const theme = { ...themeOf([]), id: 'k3j2h4g5f6d7', words: GERMAN.slice(0, 50) };
  const outcomes = theme.words.map((_, at) => ({
    won: at % 7 > 0,
    misses: (at * at) % 9,
    hinted: at % 3 === 0,
  }));
  const data = {
    id: 'p',
    resultId: 'q9w8e7r6t5z4',
    name: 'Maximiliane Schröder',
    child: 'k3j2h4',
    outcomes,
    round: null,
  };
  await seed(page, { [`sitting:${theme.id}`]: JSON.stringify({ version: 3, data }) });
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`./#/${writeAssignment({ theme, terms: { limit: 9 } })}`);
  // As a webcam sees a tablet: askew, soft and dull.
  await page.locator('.qr-code').evaluate((code) => {
    Object.assign(code.style, {
      position: 'fixed',
      inset: '200px 500px',
      width: '250px',
      height: '250px',
      rotate: '7deg',
      filter: 'blur(0.8px) contrast(0.6)',
    });
  });
  expect(decodeQR(await pixels(page, page))).toMatch(/#\/r\/3\./);
});

test('a printed markbook has every one of 70 pupils within the page', async ({ page }) => {
  const assignment = { theme: themeOf(['Ei']), terms: { limit: 9 } };
  const outcomes = [{ won: true, misses: 1, hinted: false }];
  const links = Array.from(
    { length: 70 },
    (_, at) => `#/${writeResult(assignment, { id: `p${at}`, name: `Child ${at}`, outcomes })}`,
  );
  await open(page, { url: './#/class' });
  await button(page, 'Paste results').click();
  await page.getByRole('textbox').fill(links.join('\n'));
  await button(page, 'Add results').click();
  await expect(page.getByRole('log').locator('p')).toHaveCount(70);
  await page.goto('./#/class/t');
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  const names = page.getByRole('button', { name: /^Child/ });
  await expect(names).toHaveCount(70);
  const edges = await names.evaluateAll((all) =>
    all.map((each) => each.getBoundingClientRect().right),
  );
  expect(Math.max(...edges)).toBeLessThanOrEqual(700);
});
