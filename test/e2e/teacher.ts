import decodeQR from 'qr/decode.js';
import { button, expect } from './game.ts';

export const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

export async function chooseFile(page, name, chosen) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles(chosen);
}

export async function download(page, name) {
  const started = page.waitForEvent('download');
  await button(page, name).click();
  return started;
}

/** A clean list goes straight to the editor, and any other is shown first. */
export async function acceptImport(page) {
  const accept = page.getByRole('button', { name: /^Import \d/ });
  await accept.or(page.locator('.editor')).waitFor({ timeout: 30_000 });
  if (await accept.isVisible()) await accept.click();
  await page.locator('.editor').waitFor();
}

/** From the list of themes to the editor of a new one. */
export async function importText(page, text, name = 'Week 12') {
  await button(page, 'Import a list').click();
  await page.getByLabel('Paste your list').fill(text);
  await button(page, 'Continue').click();
  await acceptImport(page);
  await page.getByLabel('Name').fill(name);
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
}

export const cells = (page) =>
  page
    .locator(':is(input, textarea)[data-cell]')
    .evaluateAll((inputs) => inputs.map(({ value }) => value).slice(0, -2));

/** What an element looks like on screen, as RGBA bytes. */
export async function pixels(page, element) {
  const png = (await element.screenshot()).toString('base64');
  const { data, ...size } = await page.evaluate(async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    const { width, height } = picture;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    return {
      width,
      height,
      data: new Uint8Array(pen.getImageData(0, 0, width, height).data).toBase64(),
    };
  }, png);
  return { ...size, data: Buffer.from(data, 'base64') };
}

export async function scan(page, code) {
  return decodeQR(await pixels(page, code), { effort: Infinity, timeLimit: Infinity });
}

/** Another tablet, with storage of its own. */
export async function device(browser, baseURL) {
  const context = await browser.newContext({
    baseURL,
    locale: 'en-GB',
    viewport: { width: 768, height: 1024 },
    serviceWorkers: 'block',
  });
  return context.newPage();
}
