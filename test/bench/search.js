import { PHONE } from './page.js';
/** Milliseconds from a change of the picker's search to its painted answer, offline, once the index is there. */
export async function measureSearch(browser, url) {
  const page = await browser.newPage(PHONE);
  await page.goto(url);
  while (!(await page.evaluate(async () => Boolean(await caches.match('kept/tools')))))
    await page.waitForTimeout(100);
  await page.context().setOffline(true);
  await page.locator('.theme-button').click();
  await page.getByRole('searchbox').fill('gladiator');
  await page.locator('.topics button').first().waitFor();
  await (
    await page.context().newCDPSession(page)
  ).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = [];
  for (const query of ['e', 'vo', 'volc', 'TION', 'roman', 'sea shell', 'zzz', 'a']) {
    await page.waitForTimeout(400);
    const timing = page.evaluate(
      () =>
        new Promise((resolve) =>
          addEventListener(
            'input',
            ({ timeStamp }) =>
              requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
            { once: true },
          ),
        ),
    );
    await page.getByRole('searchbox').fill(query);
    times.push(await timing);
  }
  await page.close();
  return times;
}
