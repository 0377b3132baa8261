import { expect, guess, open, test } from './game.ts';

test.use({ reducedMotion: 'no-preference' });

/** The names of the movements that are under way. */
const moving = (page) =>
  page.locator('.stage').evaluate((stage) => {
    const names = stage
      .getAnimations({ subtree: true })
      .map((each) => each.animationName ?? each.transitionProperty);
    return [...new Set(names)];
  });

/** Resolves once each of the movements has been seen to begin. */
const sees = (page, ...names) =>
  page.evaluate(
    (names) =>
      new Promise((resolve) => {
        const due = new Set(names);
        const begun = (name) => due.delete(name) && due.size === 0 && resolve();
        addEventListener('animationstart', (event) => begun(event.animationName));
        addEventListener('transitionstart', (event) => begun(event.propertyName));
      }),
    names,
  );

for (const [figure, drift] of [
  ['gallows', 'sway'],
  ['balloons', 'bob'],
]) {
  test(`with the ${figure} he fidgets and rests, until one miss is left`, async ({ page }) => {
    await open(page, { word: 'ox', settings: { figure } });
    await guess(page, 'abc');
    await sees(page, 'blink', 'translate', 'tremble', 'shed', drift);
    await expect.poll(() => moving(page)).toEqual([]);
    await guess(page, 'de');
    await page.locator('[data-mood=startled] [data-gesture=rest]').waitFor({ state: 'attached' });
    expect(await moving(page)).toEqual(expect.arrayContaining(['shed', 'flap', 'tremble']));
  });
}

test('with reduced motion he keeps still', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open(page, { word: 'ox' });
  await guess(page, 'abcde');
  await page.locator('[data-mood=startled] [data-gesture=stir]').waitFor({ state: 'attached' });
  expect(await moving(page)).toEqual([]);
});
