import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { speech, themeZip, withExif } from '../formats/media-files.ts';
import { launchOptions } from './browser.js';
import {
  button,
  expect,
  expectAccessible,
  goTo,
  hesitate,
  hintButton,
  open,
  test,
} from './game.ts';
import { cells, chooseFile, device, download, file, importText } from './teacher.ts';

const microphone = join(mkdtempSync(join(tmpdir(), 'hangman-')), 'microphone.wav');
writeFileSync(microphone, speech().wav);

test.use({
  launchOptions: {
    ...launchOptions,
    args: [
      ...launchOptions.args,
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-audio-capture=${microphone}`,
    ],
  },
});

const THEMES = { url: './#/themes' };
const PHOTO = readFileSync('test/fixtures/photo.jpg');
const jpeg = (name, bytes = PHOTO) => ({ ...file(name, bytes), mimeType: 'image/jpeg' });
const photos = (page) => page.locator('img[data-photo]');

function watchDevices() {
  const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.streams = [];
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    if (window.refused) throw new DOMException('', 'NotAllowedError');
    window.streams.push(await getUserMedia(wanted));
    return window.streams.at(-1);
  };
  const play = Reflect.get(HTMLMediaElement.prototype, 'play');
  HTMLMediaElement.prototype.play = function () {
    window.player = this;
    return play.call(this);
  };
}

const devicesOn = (page) =>
  expect.poll(() => page.evaluate(() => window.streams.filter(({ active }) => active).length));

const storedMedia = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const keys = await result(
      (await result(indexedDB.open('hangman')))
        .transaction('entries')
        .objectStore('entries')
        .getAllKeys(),
    );
    return keys.filter((key) => key.startsWith('media/')).length;
  });

async function noisyJpeg(page) {
  const url = await page.evaluate(() => {
    const pen = Object.assign(document.createElement('canvas'), {
      width: 2000,
      height: 1000,
    }).getContext('2d');
    for (let at = 0; at < 20_000; at += 1) {
      pen.fillStyle = `hsl(${at * 37} 80% 50%)`;
      pen.fillRect((at * 7919) % 2000, (at * 4001) % 997, 14, 14);
    }
    return pen.canvas.toDataURL('image/jpeg', 0.95);
  });
  return Buffer.from(url.split(',')[1], 'base64');
}

test('photos become words, upright, small and without their place, and go with their last word', async ({
  page,
}) => {
  await open(page, THEMES);
  await button(page, 'Import a list').click();
  await chooseFile(page, 'Choose files', [
    jpeg('castle.jpg', withExif(await noisyJpeg(page))),
    jpeg('draw_bridge.jpg'),
    jpeg('moat.jpg'),
    jpeg('torn.jpg', 'x'),
  ]);
  await expect(
    page.getByText(/Added 3 photos\. torn\.jpg: This browser cannot read/),
  ).toBeVisible();
  expect(await cells(page)).toEqual(['castle', '', 'draw bridge', '', 'moat', '']);
  const { src, upright } = await photos(page)
    .first()
    .evaluate((img) => ({ src: img.src, upright: img.naturalHeight > img.naturalWidth }));
  const stored = Buffer.from(src.split(',')[1], 'base64');
  expect([upright, stored.length <= 55_000, /Exif|GPS/.test(stored.toString('latin1'))]).toEqual([
    true,
    true,
    false,
  ]);
  expect(await storedMedia(page)).toBe(2);

  await button(page, 'Share').click();
  await expect(page.getByText('do not fit in a link')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.goto(`${page.url()}/print`);
  await expect(page.locator('.sheet img[data-photo]').first()).toBeVisible();
  await page.goBack();
  for (const _ of [1, 2]) {
    await button(page, 'Remove row 1').click();
    await hesitate(page);
  }
  await expect.poll(() => cells(page)).toEqual(['moat', '']);
  expect(await storedMedia(page)).toBe(2);
  await page.reload();
  await expect.poll(() => storedMedia(page)).toBe(1);
  await button(page, 'Play').click();
  await hintButton(page).click();
  await expect(photos(page)).toHaveAttribute('alt', 'A picture of the word');
});

test('a camera’s name for a photo does not become a word', async ({ page }) => {
  await open(page, THEMES);
  await button(page, 'Import a list').click();
  await chooseFile(
    page,
    'Choose files',
    ['IMG_2041.jpg', 'PXL_20261224_1.jpg', 'Apollo 11.jpg'].map((name) => jpeg(name)),
  );
  await expect(photos(page)).toHaveCount(3);
  expect(await cells(page)).toEqual(['Apollo 11', '', '', '', '', '']);
});

test('the camera and the microphone are on only while they are used, and a recording is the dictation', async ({
  page,
}) => {
  await page.addInitScript(watchDevices);
  await open(page, THEMES);
  await importText(page, 'castle\nmoat');
  await page.getByRole('button', { name: /icture for “moat”/ }).click();
  await button(page, 'Camera').click();
  await expect(button(page, 'Take the photo')).toHaveAttribute('aria-disabled', 'false');
  await button(page, 'Take the photo').click();
  await expect(photos(page)).toHaveCount(1);
  await devicesOn(page).toBe(0);

  await button(page, 'Record your voice').click();
  await expectAccessible(page);
  await button(page, 'Record “castle”').click();
  await expect(button(page, 'Play the recording of “castle”')).toBeVisible({ timeout: 15_000 });
  await expect(button(page, 'Record “moat”')).toBeFocused();
  await devicesOn(page).toBe(0);
  await page.evaluate(() => (window.refused = true));
  await page.keyboard.press('Enter');
  await expect(page.getByText('The microphone is not available')).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByLabel('Word, row 1').fill('tower');
  await expect(page.getByText('This word has a recording.')).toBeVisible();
  await button(page, 'Remove row 2').click();
  await page.getByLabel('Game type').selectOption('Write it');
  await button(page, 'Play').click();
  await expect(page.getByText('Listen, and write what you hear.')).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.player?.duration)).toBeGreaterThan(0.3);
  expect(
    await page.evaluate(() => [window.player.src.slice(0, 14), window.player.duration < 2]),
  ).toEqual(['data:audio/wav', true]);
});

test('media travel in a zip, a backup and a game file, and a full disk imports nothing', async ({
  page,
  browser,
  baseURL,
}) => {
  const words = [{ word: 'castle', photo: 'media/castle.jpg', recording: 'media/castle.wav' }];
  async function importZip(tablet, bytes) {
    await button(tablet, 'Import a list').click();
    await chooseFile(tablet, 'Choose files', file('trip.zip', bytes));
    await expect(photos(tablet.getByRole('dialog'))).toBeVisible();
    await button(tablet, 'Import 1 word').click();
  }
  async function exported(format) {
    await button(page, 'More').click();
    await button(page, 'Export').click();
    await page.getByLabel(format).check();
    const saved = await download(page, 'Download');
    await hesitate(page);
    return readFileSync(await saved.path());
  }
  await open(page, THEMES);
  await page.evaluate(() => {
    const put = Reflect.get(IDBObjectStore.prototype, 'put');
    IDBObjectStore.prototype.put = function () {
      IDBObjectStore.prototype.put = put;
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await importZip(
    page,
    themeZip(words, { 'media/castle.jpg': PHOTO, 'media/castle.wav': speech().wav }),
  );
  await expect(page.getByText('so nothing was imported')).toBeVisible();
  await hesitate(page);
  await button(page, 'Import 1 word').click();
  await expect(photos(page)).toHaveCount(1);
  const [zip, game] = [await exported('Theme file'), await exported('Game in one file')];
  await goTo(page, 'Settings');
  const backup = await (await download(page, 'Back up everything')).path();

  const [zipped, restored] = [await device(browser, baseURL), await device(browser, baseURL)];
  await open(zipped, THEMES);
  await importZip(zipped, zip);
  await open(restored, THEMES);
  await chooseFile(restored, 'Restore', backup);
  await restored.getByRole('link', { name: /^Trip/ }).click();
  for (const tablet of [zipped, restored]) {
    await expect(photos(tablet)).toHaveCount(1);
    expect(await storedMedia(tablet)).toBe(2);
    await tablet.close();
  }
  const alone = await page.context().newPage();
  await alone.setContent(String(game));
  await hintButton(alone).click();
  await expect.poll(() => photos(alone).evaluate((img) => img.naturalWidth)).toBe(40);
});

test('pictures are taken as people have them, and go to the word that they are named after', async ({
  page,
}) => {
  await open(page, THEMES);
  await importText(page, 'the castle\nmoat');
  const comment = Buffer.concat([Buffer.from('fffeffff', 'hex'), Buffer.alloc(65_533)]);
  const padded = Buffer.concat([
    PHOTO.subarray(0, 2),
    ...Array(20).fill(comment),
    PHOTO.subarray(2),
  ]);
  const svg = (name, fill) => ({
    ...file(
      name,
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="${fill}"/></svg>`,
    ),
    mimeType: 'image/svg+xml',
  });
  await button(page, 'Import a list').click();
  await chooseFile(page, 'Choose files', [
    jpeg('Castle.jpg', padded),
    svg('moat.svg', 'white'),
    jpeg('IMG_E2041.jpg'),
  ]);
  await expect(photos(page)).toHaveCount(3);
  expect((await cells(page)).filter(Boolean)).toEqual(['the castle', 'moat']);
  const corner = await photos(page)
    .nth(1)
    .evaluate(async (image) => {
      await image.decode();
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, 1, 1).data[0];
    });
  expect(corner).toBeLessThan(128);
});
