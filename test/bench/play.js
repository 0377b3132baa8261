import { PHONE, quantile, savedWord, throttle } from './page.js';

async function settled(browser, url, skin = 'modern') {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(
    (skin) => (localStorage['hangman:settings'] = JSON.stringify({ version: 1, data: { skin } })),
    skin,
  );
  await page.goto(url);
  await page.waitForTimeout(3000);
  await throttle(await page.context().newCDPSession(page));
  return page;
}

/** Milliseconds from key to paint for hits, misses, ends of rounds and new words alike. */
export async function measureKeys(browser, url, pause) {
  const page = await settled(browser, url);
  // The trace has the browser's own event timing, which a page is given only rounded to 8 ms.
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  for (const letter of 'taoinshrdlcumwfgypbv') {
    const over = await page.locator('[data-status]:not([data-status=playing])').count();
    await page.keyboard.press(over ? 'Enter' : letter);
    await page.waitForTimeout(pause);
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  return traceEvents
    .filter(({ name, args }) => name === 'EventTiming' && args.data?.type === 'keydown')
    .map(({ args }) => args.data.duration);
}

const intervals = (milliseconds) =>
  new Promise((resolve) => {
    const times = [];
    requestAnimationFrame(function frame(now) {
      times.push(now);
      if (now - times[0] < milliseconds) requestAnimationFrame(frame);
      else resolve(times.slice(1).map((time, index) => time - times[index]));
    });
  });

/** The 95th percentile of the frame intervals, in a maze or else under confetti. */
export async function measureFrames(browser, url, { maze, skin }) {
  const page = await settled(browser, `${url}#/${maze ?? ''}`, skin);
  if (maze) {
    await page.keyboard.press('ArrowLeft');
    await page.locator('[data-state=running]').waitFor();
  } else {
    await page.keyboard.type((await savedWord(page)).replace(/[^a-z]/gi, ''), { delay: 100 });
    await page.locator('canvas').waitFor();
  }
  const measured = page.evaluate(intervals, maze ? 4000 : 2000);
  for (const way of maze ? ['Down', 'Right', 'Up', 'Left'] : [])
    await page.keyboard.press(`Arrow${way}`, { delay: 800 });
  const frames = await measured;
  await page.close();
  return quantile(frames, 0.95);
}
