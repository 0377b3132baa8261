import { SyntaxKind } from 'typescript/ast';
import { API } from 'typescript/sync';
import { featuresIn, isKnown, isTooNew } from './support.ts';

const BUILT_INS = 'javascript.builtins';
const INTERFACES = featuresIn('api');

/** The data's names for a symbol of TypeScript's library: several if only a mixin declares it. */
function featuresOf(symbol, node) {
  const { name } = symbol;
  const parent = symbol.getParent()?.name;
  if (!parent) return [`${BUILT_INS}.${name}`, `api.${name}`, `api.Window.${name}`].filter(isKnown);
  // The static members of a DOM class belong to a type without a name.
  if (parent === '__type') return [`api.${node.parent.expression?.text}.${name}_static`];
  const owner = parent.replace(/^Readonly|\B(Constructor|Object)$/g, '');
  const typed = /\dArray$/.test(owner) ? [`${BUILT_INS}.TypedArray`] : [];
  const known = (owners) => owners.map((each) => `${each}.${name}`).filter(isKnown);
  if (!symbol.declarations[0].path.includes('/lib.dom'))
    return known([`${BUILT_INS}.${owner}`, `${BUILT_INS}.Intl.${owner}`, ...typed]);
  return isKnown(`api.${owner}`) ? known([`api.${owner}`]) : known(INTERFACES);
}

function namesIn(node, names = []) {
  if (node.kind === SyntaxKind.Identifier) names.push(node);
  // A type leaves nothing in the build.
  if (node.kind !== SyntaxKind.TypeReference)
    node.forEachChild((each) => void namesIn(each, names));
  return names;
}

/** The built-ins and DOM APIs that are too new, by file. The types tell a Set's `union` from any other. */
export function tooNewInSource(files) {
  const api = new API({ cwd: process.cwd() });
  try {
    const program = api.createProgram(files, {
      lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'],
      allowImportingTsExtensions: true,
      noEmit: true,
      types: [],
    });
    const { checker } = program.getProject();
    const destructured = ({ parent, text }) =>
      parent.kind === SyntaxKind.BindingElement &&
      checker.getPropertyOfType(checker.getTypeAtLocation(parent.parent), text);
    return files.flatMap((file) => {
      const names = namesIn(program.getSourceFile(file));
      const features = checker.getSymbolAtLocation(names).flatMap((plain, index) => {
        const symbol = destructured(names[index]) || plain;
        if (!/\/lib\.(dom|es)[\w.]*\.d\.ts$/.test(symbol?.declarations[0]?.path)) return [];
        const candidates = featuresOf(symbol, names[index]);
        return candidates.every((each) => isTooNew(each)) ? candidates.slice(0, 1) : [];
      });
      return [...new Set(features)].map((feature) => [feature, file]);
    });
  } finally {
    api.close();
  }
}
