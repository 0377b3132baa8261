// Sets each stage's depth in the Journey's routes, and prints how often each computer player finishes it.
// Arguments name the languages; with --keep it only measures.
import { readFileSync, writeFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const source = async (file) => (await runnerImport(file, { configFile: false })).module;
const { WORD_LANGUAGES } = await source('./src/languages/index.ts');
const { readRoute } = await source('./src/modes/journey/rules/route.ts');
const { drawable, WINDOW } = await source('./src/modes/journey/rules/words.ts');
const { readBuiltInThemes } = await source('./src/node/build/themes.ts');
const { STRENGTHS } = await source('./src/rules/computer/player.ts');
const { travellerIn } = await source('./test/modes/traveller.ts');

const packs = readBuiltInThemes('src/themes');
const wanted = process.argv.slice(2).filter((name) => WORD_LANGUAGES.includes(name));
const mean = (numbers) => numbers.reduce((sum, each) => sum + each) / numbers.length;

/** The depth at which `measure` comes closest to the target. Deeper is not always harder. */
function depthFor({ theme, number }, target, measure) {
  const deepest =
    drawable(packs.find((pack) => pack.theme.id === theme).cards, number).length - WINDOW;
  const closestFirst = (depths, tries) =>
    depths
      .map((depth) => ({ depth, off: Math.abs(measure(depth, tries) - target) }))
      .sort((a, b) => a.off - b.off)
      .map(({ depth }) => depth);
  const step = Math.ceil((deepest + 1) / 40);
  const all = Array.from({ length: Math.floor(deepest / step) + 1 }, (_, at) => at * step);
  return closestFirst(closestFirst(all, 25).slice(0, 4), 150)[0];
}

for (const language of wanted.length > 0 ? wanted : WORD_LANGUAGES) {
  const file = `src/themes/${language}/journey.txt`;
  const route = readRoute(readFileSync(file, 'utf8'));
  const cleared = travellerIn(packs, language);
  const shares = (plan, tries, seed) =>
    [STRENGTHS.weak, STRENGTHS.medium, STRENGTHS.strong].map((each) =>
      cleared(plan, each, tries, seed),
    );

  if (!process.argv.includes('--keep')) {
    // The first stage is as gentle as can be, and the strong player clears the last every other time.
    const [first, last] = [route[0], route.at(-1)];
    first.depth = 0;
    last.depth = depthFor(last, 0.5, (depth, tries) =>
      cleared({ ...last, depth }, STRENGTHS.strong, tries * 3),
    );
    const [top, bottom] = [first, last].map((plan) => mean(shares(plan, 200)));
    for (const plan of route.slice(1, -1)) {
      const target = top + ((bottom - top) * (plan.number - 1)) / (route.length - 1);
      plan.depth = depthFor(plan, target, (depth, tries) =>
        mean(shares({ ...plan, depth }, tries)),
      );
    }
    const lines = route.map(
      ({ theme, depth, initial }) => `${theme} ${depth}${initial ? ' initial' : ''}\n`,
    );
    writeFileSync(file, lines.join(''));
  }

  for (const plan of route) {
    // On other seeds than those that it was tuned on.
    const each = shares(plan, 300, 2);
    const percents = [...each, mean(each)].map((share) => Math.round(share * 100));
    const { name } = packs.find(({ theme }) => theme.id === plan.theme).theme;
    console.log(`| ${[plan.number, name, ...percents].join(' | ')} |`);
  }
}
