import { readFileSync } from 'node:fs';

/** The highest resident memory of the page's process, in MB. Linux only. */
async function peakMemory(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]));
  return (Math.max(...peaks) * 1024) / 1e6;
}

/** From choosing the file to the open editor, then typing in it. Wants a browser to itself. */
export async function measureImport(browser, url, path) {
  const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 360, height: 640 } });
  await page.goto(`${url}#/themes`, { waitUntil: 'networkidle' });
  // Or the download of the offline copy would be timed as well.
  while (!(await page.evaluate(async () => Boolean(await caches.match('kept/tools')))))
    await page.waitForTimeout(100);
  await page.getByRole('button', { name: 'Import a list' }).click();
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries())
        window.longest = Math.max(window.longest, duration);
    }).observe({ type: 'longtask' });
  });
  // Timed in the page, since Playwright looks only twice a second after the first moments.
  await page.evaluate(() => {
    const shown = async (selector) => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      return document.querySelector(selector);
    };
    window.imported = (async () => {
      const { timeStamp } = await new Promise((resolve) =>
        addEventListener('change', resolve, true),
      );
      // A clean list needs no tap.
      const first = await shown('.verdicts .primary, [data-cell]');
      if (first.matches('button')) first.click();
      await shown('[data-cell]');
      return performance.now() - timeStamp;
    })();
  });
  await page.locator('dialog input[type=file]').setInputFiles(path);
  const time = await page.evaluate(() => window.imported);
  const memory = await peakMemory(browser);
  const takeLongest = () => page.evaluate(() => [window.longest, (window.longest = 0)][0]);
  await page.waitForTimeout(1500);
  const freeze = await takeLongest();
  await page.locator('[data-cell=hint]').first().pressSequentially('typing on', { delay: 120 });
  return { time, memory, freeze, typing: await takeLongest() };
}
