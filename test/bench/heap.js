import { PHONE } from './page.js';

/** How many bytes of the heap are compiled code, which grows as V8 optimises and is no leak. */
async function codeSize(devtools) {
  let text = '';
  const collect = ({ chunk }) => (text += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (nodes[at] === code) bytes += nodes[at + size];
  return bytes;
}

/** The heap without compiled code, in MB, after 100 and after 1,000 rounds, won and lost, unthrottled. */
export async function measureHeap(browser, url) {
  const page = await browser.newPage(PHONE);
  await page.goto(url);
  const devtools = await page.context().newCDPSession(page);
  const sizes = [];
  for (const rounds of [100, 900]) {
    await page.evaluate(async (rounds) => {
      const press = (key) => dispatchEvent(new KeyboardEvent('keydown', { key }));
      const until = async (selector) => {
        while (!document.querySelector(selector))
          await new Promise((resolve) => setTimeout(resolve));
      };
      for (let round = 0; round < rounds; round += 1) {
        await until('[data-status=playing]');
        for (const key of 'etaoinshrdlcumwfgypbvkjxqz') {
          if (!document.querySelector('[data-status=playing]')) break;
          press(key);
          // Each guess is drawn, as a player's would be.
          await new Promise((resolve) => requestAnimationFrame(resolve));
        }
        await until('.answers .primary');
        document.querySelector('.answers .primary').click();
      }
    }, rounds);
    await page.waitForTimeout(4000);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    sizes.push((usedSize - (await codeSize(devtools))) / 1e6);
  }
  await page.close();
  return sizes;
}
