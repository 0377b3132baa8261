import { parse, walk } from 'css-tree';
import { isTooNew } from './support.ts';

const FUNCTION_GROUPS = ['', 'color.', 'image.', 'gradient.', 'basic-shape.', 'easing-function.'];

/** What a node could be called in the data. A name that is not in there does no harm. */
function featuresOf(
  { type, name, unit, value, property },
  { declaration, atrule, rule, function: call },
) {
  const owner = `css.properties.${declaration?.property}`;
  switch (type) {
    case 'Atrule':
      return [`css.at-rules.${name}`, ...(rule ? ['css.selectors.nesting'] : [])];
    case 'Rule':
      return rule ? ['css.selectors.nesting'] : [];
    case 'Feature':
      return [`css.at-rules.${atrule.name}.${name}`];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${name}`];
    case 'Declaration':
      return [rule ? `css.properties.${property}` : `css.at-rules.${atrule.name}.${property}`];
    case 'Identifier':
      return [
        name === 'from' ? `css.types.color.${call?.name}.relative_syntax` : `${owner}.${name}`,
      ];
    case 'Function':
      return [`${owner}.${name}`, ...FUNCTION_GROUPS.map((group) => `css.types.${group}${name}`)];
    case 'Dimension':
      return [`css.types.length.${unit}`];
    case 'Operator':
      return value.trim() === '/' ? [`${owner}.alt_text`] : [];
    default:
      return [];
  }
}

/** A property may stand beside its twin with a vendor prefix. */
const prefixesOf = ({ property }, block) =>
  ['-webkit-', '-moz-'].filter((prefix) =>
    block?.children.some((each) => each.property === prefix + property),
  );

/**
 * The features of a style sheet that are too new, and that no `@supports` around them asks for. An
 * earlier declaration does not count as a fallback, since it is none if the later one has a `var()`.
 */
export function tooNewInStyles(css) {
  const found = new Set<string>();
  const guards = [];
  walk(parse(css, { parseCustomProperty: true }), {
    enter(node) {
      if (node.type === 'Atrule') guards.push([]);
      const prefixes = prefixesOf(this.declaration ?? node, this.block);
      const isQuestion = this.atrulePrelude && this.atrule.name === 'supports';
      const context = isQuestion ? { ...this, rule: true } : this;
      const features = featuresOf(node, context).filter((each) => isTooNew(each, prefixes));
      if (isQuestion) {
        if (this.atrulePrelude.children.first.children?.first.name !== 'not')
          guards.at(-1).push(...features);
      } else for (const each of features) if (!guards.flat().includes(each)) found.add(each);
    },
    leave(node) {
      if (node.type === 'Atrule') guards.pop();
    },
  });
  // A value says more than its property, and so an allowance for it lets less through.
  return [...found].filter((each, _, all) => !all.some((other) => other.startsWith(`${each}.`)));
}
