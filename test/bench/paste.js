/** Result links of a class for one assignment of 100 words. */
export function resultLinks(writeResult, words, pupils) {
  const theme = { id: 'bench', name: 'Bench', language: 'de', articles: false, words };
  return Array.from({ length: pupils }, (_, pupil) => {
    const outcomes = words.map((_, at) => ({
      won: (at + pupil) % 7 > 0,
      misses: (at * pupil) % 9,
      hinted: false,
    }));
    return `#/${writeResult({ theme, terms: { limit: 9 } }, { id: `p${pupil}`, name: `Pupil ${pupil}`, outcomes })}`;
  });
}

/** The page's CPU time in ms, from the tap until every link has its receipt. */
export async function measurePaste(browser, url, links) {
  const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
  await page.goto(`${url}#/class`, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Paste results' }).click();
  await page.getByRole('textbox').fill(links.join('\n'));
  await page.waitForTimeout(2000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    ).value;
  const before = await busy();
  await page.evaluate(() => document.querySelector('dialog .primary').click());
  await page.waitForFunction(
    (count) => document.querySelectorAll('.receipts .callout').length === count,
    links.length,
    { polling: 100 },
  );
  const time = 1000 * ((await busy()) - before);
  await page.close();
  return time;
}
