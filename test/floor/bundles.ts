import { parse } from 'acorn';
import { isTooNew } from './support.ts';

/** The last edition whose syntax all of the oldest browsers read. */
const EDITION = 2023;

function featuresOf({ type, object, property, callee, computed }) {
  if (type === 'NewExpression') return [`javascript.builtins.${callee.name}`, `api.${callee.name}`];
  if (type !== 'MemberExpression' || computed) return [];
  const member = `${object.name}.${property.name}`;
  return [`javascript.builtins.${member}`, `api.${member}_static`];
}

/**
 * The constructors and static members in built code that are too new, which is as much as can be told
 * of a package without types. Syntax that is too new throws.
 */
export function tooNewInBundle(code) {
  const found = new Set();
  (function visit(node) {
    for (const feature of featuresOf(node)) if (isTooNew(feature)) found.add(feature);
    for (const child of Object.values(node).flat()) if (child?.type) visit(child);
  })(parse(code, { ecmaVersion: EDITION, sourceType: 'module' }));
  return [...found];
}
