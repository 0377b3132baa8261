// What the oldest browsers can do, by MDN's data. A feature is a path in it, like `css.types.round`.
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../src/node/build/browsers.ts';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const entry = (feature) =>
  feature.split('.').reduce((at, key) => (at && Object.hasOwn(at, key) ? at[key] : null), data);

export const isKnown = (feature) => Boolean(entry(feature)?.__compat);

export const featuresIn = (group) => Object.keys(entry(group)).map((key) => `${group}.${key}`);

const reached = (version, oldest) =>
  /\d/.test(version) &&
  version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;

/** Whether one of the oldest browsers lacks the feature, even under the given vendor prefixes. */
export function isTooNew(feature, prefixes = []) {
  const support = entry(feature)?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST_BROWSERS).some(
    ([browser, oldest]) =>
      ![support[browser === 'ios' ? 'safari_ios' : browser]]
        .flat()
        .some(
          ({ version_added, version_removed, flags, prefix, alternative_name }) =>
            reached(version_added, oldest) &&
            !reached(version_removed, oldest) &&
            !flags &&
            !alternative_name &&
            (!prefix || prefixes.includes(prefix)),
        ),
  );
}
