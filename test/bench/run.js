// Prints the figures of docs/speed.md. Arguments name the parts to run; RUNS sets the repeats, and SITE names another build to measure.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { build, runnerImport } from 'vite';
import { launchOptions } from '../e2e/browser.js';
import { measureHeap } from './heap.js';
import { measureIdle } from './idle.js';
import { buildReleases, measureOffline } from './offline.js';
import { measureImport } from './import.js';
import { median } from './page.js';
import { measurePaste, resultLinks } from './paste.js';
import { measureFrames, measureKeys } from './play.js';
import { measureMedia } from './media.js';
import { measureSearch } from './search.js';
import { measureScale } from './scale.js';
import { measureCold, measureWarm, startBrowser } from './start.js';

const RUNS = Number(process.env.RUNS ?? 5);
const scratch = mkdtempSync(join(tmpdir(), 'hangman-bench-'));
const source = async (file) => (await runnerImport(file, { configFile: false })).module;

async function serve(folder) {
  const server = createServer(sirv(folder, { gzip: true }))
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

const { precompress } = await source('./src/node/build/site.ts');
// Importing source has put Vite into development mode, which would give the baseline a slow React.
process.env.NODE_ENV = 'production';

async function serveBaseline(name) {
  const outDir = join(scratch, name);
  await build({
    root: `test/bench/baselines/${name}`,
    configFile: false,
    logLevel: 'error',
    plugins: [precompress()],
    build: { outDir },
  });
  return serve(outDir);
}

const game = await serve(process.env.SITE ?? 'dist/site');
const [plain, react] = [await serveBaseline('plain'), await serveBaseline('react')];
const browser = await chromium.launch(launchOptions);

/** Takes each measurement in turn, again and again, and returns a list of results for each. */
async function interleaved(...measures) {
  const results = measures.map(() => []);
  for (let run = 0; run < RUNS; run += 1) {
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  }
  return results;
}

const middle = (runs, key) => median(runs.map((run) => run[key]));

function report(figure, value, limit, unit, beside = '') {
  const show = (number) => `${Number(number.toPrecision(4))} ${unit}`.trim();
  console.log(
    `${value <= limit ? 'met   ' : 'MISSED'} ${figure}: ${show(value)}, limit ${show(limit)} ${beside}`,
  );
}

const PARTS = {
  async start() {
    const bare = await startBrowser();
    const [ours, warm, plainRuns, reactRuns] = await interleaved(
      () => measureCold(bare, game, '.top-bar button', '.backdrop:has([data-scene]) ~ .motion'),
      () => measureWarm(bare, game, '.top-bar button'),
      () => measureCold(bare, plain),
      () => measureCold(bare, react),
    );
    await bare.close();
    for (const { figure, key, runs, factor } of [
      { figure: 'First guess, cold', key: 'guess', runs: plainRuns, factor: 1.1 },
      { figure: 'Figure and scene painted, cold', key: 'picture', runs: reactRuns, factor: 0.7 },
      { figure: 'Menu and all buttons working, cold', key: 'whole', runs: reactRuns, factor: 2.5 },
    ]) {
      const base = middle(runs, key);
      report(figure, middle(ours, key), factor * base, 'ms', `(baseline ${Math.round(base)})`);
    }
    report('The same from the offline copy', middle(warm, 'whole'), 660, 'ms');
    // The worst, since it depends on the word.
    report('Layout shift', Math.max(...ours.map(({ shift }) => shift)), 0, '');
  },

  async keys() {
    // At the quick pace a key meets the figure's answer to the one before.
    for (const pause of [400, 1200]) {
      const [ours, theirs] = await interleaved(
        () => measureKeys(browser, game, pause),
        () => measureKeys(browser, react, pause),
      );
      const base = median(theirs.map(median));
      const worst = median(ours.map((keys) => Math.max(...keys)));
      report(
        `Key to paint, median, ${pause} ms apart`,
        median(ours.map(median)),
        base + 40,
        'ms',
        `(baseline ${base.toFixed(1)}, worst key ${Math.round(worst)})`,
      );
    }
  },

  async search() {
    const [runs] = await interleaved(() => measureSearch(browser, game));
    report(
      'Search, the slowest of eight',
      median(runs.map((times) => Math.max(...times))),
      100,
      'ms',
      `(median ${Math.round(median(runs.flat()))})`,
    );
  },

  async frames() {
    const cases = ['modern', 'spectrum'].flatMap((skin) =>
      [undefined, 'munchie', 'word-maze'].map((maze) => ({ maze, skin })),
    );
    const results = await interleaved(
      ...cases.map((each) => () => measureFrames(browser, game, each)),
    );
    for (const [index, { maze, skin }] of cases.entries())
      report(`95% of frames, ${maze ?? 'confetti'}, ${skin}`, median(results[index]), 25, 'ms');
  },

  async idle() {
    const looks = { gallows: {}, balloons: { figure: 'balloons' }, spectrum: { skin: 'spectrum' } };
    for (const [look, settings] of Object.entries(looks)) {
      const [rest, peril] = await interleaved(
        ...[0, 5].map(
          (misses) => () => measureIdle(browser, game, { ...settings, limit: 6 }, misses),
        ),
      );
      report(`Main thread busy at rest, ${look}`, median(rest), 10, '%');
      report('  one miss from the end', median(peril), 10, '%');
    }
  },

  async offline() {
    const releases = buildReleases(join(scratch, 'releases'));
    const [runs] = await interleaved(() => measureOffline(browser, ...releases));
    const LIMITS = {
      games: { seconds: 8 },
      everything: { seconds: 25 },
      update: { requests: 10, kB: 250 },
    };
    for (const [stage, limits] of Object.entries(LIMITS))
      for (const [unit, limit] of Object.entries(limits))
        report(`Offline copy, ${stage}`, median(runs.map((run) => run[stage][unit])), limit, unit);
  },

  async heap() {
    const [early, late] = await measureHeap(browser, game);
    report(
      'Heap without compiled code after 1,000 rounds',
      late,
      early * 1.1,
      'MB',
      `(after 100: ${early.toFixed(2)})`,
    );
  },

  async paste() {
    const { manyWords } = await source('./test/formats/files.ts');
    const { writeResult } = await source('./src/tools/class/result-links.ts');
    const words = manyWords(100).map(([word]) => ({ id: word, word, hint: '' }));
    const [few, many] = await interleaved(
      ...[30, 300].map(
        (pupils) => () => measurePaste(browser, game, resultLinks(writeResult, words, pupils)),
      ),
    );
    report(
      'CPU to paste 300 results of 100 words',
      median(many),
      12 * median(few),
      'ms',
      `(30: ${Math.round(median(few))})`,
    );
  },

  async media() {
    const { manyWords } = await source('./test/formats/files.ts');
    const { speech } = await source('./test/formats/media-files.ts');
    const times = await measureMedia(browser, game, scratch, { manyWords, speech }, RUNS);
    for (const [step, own] of Object.entries(times))
      console.log(`       ${step}: ${Math.round(middle(own, 'ms'))} ms`);
  },

  async scale() {
    const { manyWords } = await source('./test/formats/files.ts');
    const { writeAssignment } = await source('./src/tools/class/links.ts');
    const [runs] = await interleaved(() =>
      measureScale(browser, game, scratch, { manyWords, writeAssignment }),
    );
    for (const step of Object.keys(runs[0])) {
      const own = runs.map((run) => run[step]);
      console.log(
        `       ${step}: ${Math.round(middle(own, 'ms'))} ms, longest task ${middle(own, 'task')} ms`,
      );
    }
  },

  async import() {
    const { manyWords, workbook } = await source('./test/formats/files.ts');
    const writers = {
      csv: (rows) => rows.map((row) => row.join(';')).join('\n'),
      xlsx: (rows) => workbook({ Words: rows }),
    };
    for (const [kind, write] of Object.entries(writers)) {
      const measures = [5000, 50_000].map((count) => async () => {
        const file = join(scratch, `${count}.${kind}`);
        writeFileSync(file, write(manyWords(count)));
        const own = await chromium.launch(launchOptions);
        return measureImport(own, game, file).finally(() => own.close());
      });
      const [few, many] = await interleaved(...measures);
      const small = middle(few, 'time');
      report(
        `Import of 50,000 words, ${kind}`,
        middle(many, 'time'),
        Math.min(3000, 12 * small),
        'ms',
        `(5,000: ${Math.round(small)})`,
      );
      report(
        '  peak memory',
        middle(many, 'memory'),
        320,
        'MB',
        `(longest task ${middle(many, 'freeze')} ms, when typing ${middle(many, 'typing')} ms)`,
      );
    }
  },
};

const wanted = process.argv.slice(2);
for (const part of wanted.length > 0 ? wanted : Object.keys(PARTS)) await PARTS[part]();
await browser.close();
rmSync(scratch, { recursive: true });
