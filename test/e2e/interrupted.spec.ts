import { manyWords } from '../formats/files.ts';
import { button, expect, open, test } from './game.ts';
import { backupOf } from './stock.ts';
import { chooseFile, file, importText } from './teacher.ts';

/** Kills the page's process while the theme with `mark` in it is being written: after the request, before the commit. */
async function dieWhileWriting(page, mark, start) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Debugger.enable');
  await page.evaluate((sign) => {
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put').value;
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      // oxlint-disable-next-line no-debugger -- holds the page in mid-transaction
      if (key.startsWith('theme/') && value.includes(sign)) debugger;
      return request;
    };
  }, mark);
  const held = new Promise((resolve) => devtools.once('Debugger.paused', resolve));
  start().catch(() => {});
  await held;
  const crashed = page.waitForEvent('crash');
  devtools.send('Page.crash').catch(() => {});
  await crashed;
  await page.close();
}

const words = manyWords(3000).map(([word, hint]) => ({ id: word, word, hint }));
const theme = (id) => ({
  id,
  name: id,
  language: 'de',
  icon: '',
  mix: true,
  articles: false,
  words,
  changed: 1,
});

/** What is done, the shelf if all of it was, and a text that only its write has. */
const WORK = {
  'a save': [(page) => page.getByLabel('New word').fill('cat'), ['Week 12 2'], '"cat"'],
  'an import': [
    async (page) => {
      await page.goBack();
      await button(page, 'Import a list').click();
      await chooseFile(
        page,
        'Choose files',
        file('Many.txt', words.map(({ word }) => word).join('\n')),
      );
      await button(page, 'Import 3,000 words').click();
    },
    ['Many 3,000', 'Week 12 1'],
    '"Many"',
  ],
  'a restore': [
    async (page) => {
      await page.goBack();
      await chooseFile(
        page,
        'Restore',
        backupOf({ 'theme/a/': theme('a'), 'theme/b/': theme('b') }),
      );
    },
    ['a 3,000', 'b 3,000', 'Week 12 1'],
    '"name":"a"',
  ],
};

for (const [name, [work, whole, mark]] of Object.entries(WORK)) {
  test(`a page that dies in the middle of ${name} leaves the old or the new, whole`, async ({
    page,
    context,
  }) => {
    await open(page, { url: './#/themes' });
    await importText(page, 'owl');
    await dieWhileWriting(page, mark, () => work(page));
    const again = await context.newPage();
    await again.goto('./#/themes');
    await again.getByRole('link', { name: 'Week 12' }).waitFor();
    const shelf = (await again.locator('.own-theme > a').allInnerTexts()).map((text) =>
      text.replace(/\s+/g, ' ').replace(/ word.*/, ''),
    );
    expect([['Week 12 1'], whole]).toContainEqual(shelf);
    await expect(again.locator('.notice')).toHaveCount(0);
  });
}
