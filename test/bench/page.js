export const PHONE = { viewport: { width: 360, height: 640 }, locale: 'en-GB' };

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values) => quantile(values, 0.5);

export async function throttle(devtools) {
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** Runs in the page: presses E the moment there is a keyboard, and notes when `whole` and `picture` are painted. */
export function probe(whole, picture) {
  const painted = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(0);
      });
    });

  const appears = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document, { childList: true, subtree: true, attributes: true });
    });

  window.firstGuess = appears('[data-letter]').then(async () => {
    // Nobody can press a key that has not been shown.
    await painted();
    const shown = appears('[data-letter]:not([data-state=unused])');
    dispatchEvent(new KeyboardEvent('keydown', { key: 'e' }));
    await shown;
    return painted();
  });

  window.wholeScreen = appears(whole).then(painted);

  window.picture = appears(picture).then(painted);
  window.shift = 0;
  new PerformanceObserver((shifts) => {
    for (const { value, hadRecentInput } of shifts.getEntries())
      if (!hadRecentInput) window.shift += value;
  }).observe({ type: 'layout-shift' });
}

export const savedWord = (page) =>
  page.evaluate(() => JSON.parse(localStorage['hangman:classic']).data.round.puzzle.word);
