import { writeAssignment } from '../../src/tools/class/links.ts';
import { themeOf } from '../rules/helpers.ts';
import {
  answer,
  button,
  expect,
  goTo,
  guess,
  hesitate,
  open,
  round,
  test,
  tile,
  win,
} from './game.ts';
import { cells, importText } from './teacher.ts';

/** Taps a spot of a control twice. The events carry their own times, so a busy machine changes nothing. */
async function doubleTap(page, control, { across = 0.5, gap = 400, second = control } = {}) {
  await hesitate(page);
  await control.scrollIntoViewIfNeeded();
  const spotOf = ({ x, y, width, height }) => ({ x: x + across * width, y: y + height / 2 });
  const spots = [spotOf(await control.boundingBox()), spotOf(await second.boundingBox())];
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [index, { x, y }] of spots.entries()) {
    const timestamp = (start + index * gap) / 1000;
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 3 * index, y }],
      timestamp,
    });
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.03,
    });
    await page.waitForTimeout(gap);
  }
  await hesitate(page);
}

test.use({ hasTouch: true });

test('a double tap in a round does one thing, and quick taps on the tiles all count', async ({
  page,
}) => {
  await open(page, { word: 'all' });
  await button(page, /^Solve/).click();
  await guess(page, 'a');
  await doubleTap(page, tile(page, 'L'), { gap: 200 });
  await expect(page.locator('[data-draft]')).toHaveCount(3);
  await page.keyboard.press('Backspace');
  await guess(page, 'x');
  await doubleTap(page, button(page, 'Check'), { across: 0.9 });
  await expect(round(page)).toHaveAttribute('data-status', 'playing');
  await doubleTap(page, tile(page, 'A'), { gap: 200, second: tile(page, 'L') });
  await expect(round(page)).toHaveAttribute('data-status', 'won');
  await doubleTap(page, button(page, 'Next word'), { across: 0.3 });
  await expect(round(page)).toHaveAttribute('data-misses', '0');
  await doubleTap(page, button(page, 'Give up'), { across: 0.1, gap: 200 });
  await expect(page.getByText('Giving up ends your run')).toBeVisible();
});

test('a double tap makes one theme and one assignment, and deletes one row', async ({ page }) => {
  await open(page, { url: './#/themes' });
  await doubleTap(page, button(page, 'New theme'), { gap: 200 });
  await page.getByLabel('Name').waitFor();
  await page.goBack();
  await expect(page.getByText('No themes of your own yet')).toBeVisible();
  await importText(page, 'owl\ncat\ndog');
  await doubleTap(page, button(page, 'Remove row 1'));
  expect(await cells(page)).toEqual(['cat', '', 'dog', '']);
  await goTo(page, 'Class results');
  await button(page, 'New assignment').click();
  await doubleTap(page, button(page, 'Create and share'), { gap: 200 });
  await expect(page.locator('.qr-code')).toBeVisible();
  await page.goBack();
  await expect(page.locator('.assignment')).toHaveCount(1);
});

test('a double tap on "Next pupil" only asks, and the answer can be undone', async ({ page }) => {
  await open(page, {
    url: `./#/${writeAssignment({ theme: themeOf(['ox']), terms: { limit: 6 } })}`,
  });
  await guess(page, 'ox');
  await button(page, 'Finish').click();
  await page.getByLabel('Your name').fill('Mia');
  await page.keyboard.press('Enter');
  await doubleTap(page, button(page, 'Next pupil'), { across: 0.7 });
  await page.getByRole('dialog').getByRole('button', { name: 'Next pupil' }).click();
  await expect(round(page)).toHaveAttribute('data-status', 'playing');
  await page.keyboard.press('Enter');
  await button(page, 'Previous result').click();
  await expect(page.getByRole('dialog', { name: 'Mia' })).toBeVisible();
});

test('Enter and Space press a button that was reached by Tab, not one that was clicked', async ({
  page,
}) => {
  await open(page, { word: 'hedgehog', hint: '' });
  await page.getByRole('button', { name: /^Hint/ }).click();
  for (const key of ['Enter', 'Space']) await page.keyboard.press(key);
  await expect(round(page)).toHaveAttribute('data-misses', '1');
  for (const key of ['Tab', 'Shift+Tab', 'Enter']) await page.keyboard.press(key);
  await expect(round(page)).toHaveAttribute('data-misses', '2');
});

test('letters typed just after WordWize’s last go are not the name', async ({ page }) => {
  await page.clock.install();
  await open(page, { url: './#/wordwize', settings: { theme: 'en-animals' } });
  await win(page, 'wordwize');
  for (const last of [false, false, true]) {
    await page.keyboard.press('Enter');
    await expect(round(page)).toHaveAttribute('data-status', 'playing');
    const word = (await answer(page, 'wordwize')).toLowerCase();
    const wrong = Array.from('zqxjkvbwyfgpmucdlhrs').filter((letter) => !word.includes(letter));
    if (last) await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    await page.keyboard.type(wrong.slice(0, last ? 11 : 9).join(''));
  }
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.clock.runFor(1000);
  await page.keyboard.type('Mia');
  await expect(page.getByRole('textbox')).toHaveValue('Mia');
});
