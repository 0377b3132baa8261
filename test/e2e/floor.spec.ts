// Holds the source and the last build to the oldest browsers. It opens no browser.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { ALLOWED } from '../floor/allowed.ts';
import { tooNewInBundle } from '../floor/bundles.ts';
import { tooNewInSource } from '../floor/source.ts';
import { tooNewInStyles } from '../floor/styles.ts';

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => resolve(folder, name));

/** The whole file, or of a page what stands in each such element. */
function codeIn(file, element) {
  const text = readFileSync(file, 'utf8');
  const inline = new RegExp(`(?<=<${element}[^>]*>).*?(?=</${element}>)`, 'gs');
  return file.endsWith('.html') ? (text.match(inline) ?? []) : [text];
}

/** Fails on a find that is not allowed, and on an allowance that nothing needs. */
function expectOnly(allowed, finds) {
  const others = finds.filter(([feature]) => !(feature in allowed));
  expect(others.map(([feature, file]) => `${feature} in ${relative('.', file)}`)).toEqual([]);
  expect(Object.keys(allowed).filter((each) => !finds.flat().includes(each))).toEqual([]);
}

test('the styles ask nothing of the oldest browsers that they lack', () => {
  const finds = filesIn('dist/site', /\.(css|html)$/).flatMap((file) =>
    codeIn(file, 'style')
      .flatMap(tooNewInStyles)
      .map((feature) => [feature, file]),
  );
  expectOnly(ALLOWED.styles, finds);
});

test('the source asks nothing of the oldest browsers that they lack', () => {
  expectOnly(ALLOWED.source, tooNewInSource(filesIn('src', /^(?!node\b).*\.tsx?$/)));
});

test('the built scripts and their packages ask nothing of the oldest browsers that they lack', () => {
  const finds = filesIn('dist/site', /\.(js|html)$/).flatMap((file) =>
    codeIn(file, 'script')
      .flatMap(tooNewInBundle)
      .map((feature) => [feature, file]),
  );
  expectOnly(ALLOWED.bundles, finds);
});

test('the checks find what is too new, and pass what is guarded', () => {
  const rounded = 'a { width: 8px; width: round(var(--width), 8px) }';
  const question = '(width: round(1px, 1px))';
  for (const [css, ...features] of [
    [rounded, 'css.types.round'],
    [`@supports ${question} { ${rounded} }`],
    [`@supports ${question} { b { top: 0 } } ${rounded}`, 'css.types.round'],
    [`@supports not ${question} { ${rounded} }`, 'css.types.round'],
    [`@supports (display: grid) { ${rounded} }`, 'css.types.round'],
    ['a { --ink: light-dark(red, blue) }', 'css.types.color.light-dark'],
    ['a { color: rgb(from red r g b) }', 'css.types.color.rgb.relative_syntax'],
    ['a { field-sizing: initial }', 'css.properties.field-sizing'],
    ['a { user-select: none; -webkit-user-select: none }'],
    ['a:popover-open { top: 1cap }', 'css.selectors.popover-open', 'css.types.length.cap'],
    ['@starting-style { a { top: 0 } }', 'css.at-rules.starting-style'],
  ])
    expect.soft(tooNewInStyles(css), css).toEqual(features);

  const code = `
    Object.groupBy([], String);
    Promise.withResolvers();
    URL.canParse('');
    new Intl.Segmenter();
    new Set().union(new Set());
    [].values().map(String);
    document.body.checkVisibility();
    const { userActivation, wakeLock } = navigator;
    ({ union() {} }).union();`;
  const statics = [
    'javascript.builtins.Object.groupBy',
    'javascript.builtins.Promise.withResolvers',
    'api.URL.canParse_static',
    'javascript.builtins.Intl.Segmenter',
  ];
  const file = test.info().outputPath('new.ts');
  writeFileSync(file, code);
  expect(tooNewInSource([file]).map(([feature]) => feature)).toEqual([
    ...statics,
    'javascript.builtins.Set.union',
    'javascript.builtins.Iterator.map',
    'api.Element.checkVisibility',
    'api.Navigator.wakeLock',
  ]);
  expect(tooNewInBundle(code)).toEqual(statics);
  expect(() => tooNewInBundle('/[a--b]/v')).toThrow('flag');
});
