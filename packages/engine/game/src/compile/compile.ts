// Turns one file of a game into a CommonJS module, with every line where it was. Sucrase removes the
// types, acorn parses what is left, eslint-scope finds where each variable is declared, and Sucrase
// then converts the imports and exports.
import { UNDECODED } from '@oddsmith/kit';
import { parse, type AnyNode, type Program } from 'acorn';
import { analyze, type Scope } from 'eslint-scope';
import { transform, type Transform } from 'sucrase';
import { faultAt } from '../rules/faults.js';
import type { ImportedName, Module } from '../rules/load.js';
import { instrumented } from './instrument.js';
import { lineOfNamespace } from './namespaces.js';
import { couldTakeScore, isFunction, keyOf, parentsIn } from './syntax.js';

const NOT_OFFERED = {
  namespace:
    'A namespace with values in it cannot be loaded. Use a plain object, or a file of its own.',
  meta: 'A game file cannot use import.meta. For data beside it, import that file: JSON works too.',
  await:
    'A game file cannot use await outside a function. Import what it needs at the top of the file.',
};

const NOT_UTF_8 = 'This line has a character that cannot be read. Save the file as UTF-8.';

type Parents = ReadonlyMap<AnyNode, AnyNode>;

function transformed(text: string, transforms: Transform[]): string {
  return transform(text, { transforms, disableESTransforms: true }).code;
}

/** What a plain function cannot do, which is what a module runs as. */
function whyNotOffered(node: AnyNode, parents: Parents): string | undefined {
  if (node.type === 'MetaProperty' && node.meta.name === 'import') return NOT_OFFERED.meta;
  if (node.type !== 'AwaitExpression' && !(node.type === 'ForOfStatement' && node.await))
    return undefined;
  let outer: AnyNode = node;
  while (outer.type !== 'Program' && !isFunction(outer)) outer = parents.get(outer) as AnyNode;
  return outer.type === 'Program' ? NOT_OFFERED.await : undefined;
}

/** The name of the file or package that `node` imports, if it imports one. */
function importedBy(node: AnyNode): string[] {
  const isRequire =
    node.type === 'CallExpression' &&
    node.callee.type === 'Identifier' &&
    node.callee.name === 'require';
  const source = isRequire ? node.arguments[0] : 'source' in node ? node.source : undefined;
  return source?.type === 'Literal' ? [String(source.value)] : [];
}

/** The exports that `node` asks another module for by name, the default export among them. */
function namesImportedBy(node: AnyNode, isTypeScript: boolean): ImportedName[] {
  if (node.type !== 'ImportDeclaration' && node.type !== 'ExportNamedDeclaration') return [];
  // TypeScript may pass on a type with `export { Card } from`, and a type leaves no export behind.
  if (!node.source || (isTypeScript && node.type === 'ExportNamedDeclaration')) return [];
  const from = String(node.source.value);
  return node.specifiers.flatMap((specifier) => {
    if (specifier.type === 'ImportNamespaceSpecifier') return [];
    const line = specifier.loc?.start.line;
    if (specifier.type === 'ImportDefaultSpecifier') return { from, name: 'default', line };
    const asked = specifier.type === 'ImportSpecifier' ? specifier.imported : specifier.local;
    return { from, name: asked.type === 'Identifier' ? asked.name : String(asked.value), line };
  });
}

/** Follows a top-level name to its value, and a call such as `defineRules(game)` to its argument if `throughCalls`. */
function definitionOf(
  node: AnyNode | undefined,
  top: Scope,
  throughCalls: boolean,
): AnyNode | undefined {
  if (node?.type === 'CallExpression' && throughCalls)
    return definitionOf(node.arguments[0], top, false);
  if (node?.type !== 'Identifier') return node;
  const variable = top.set.get(node.name);
  if (variable?.references.some((one) => one.isWrite() && !one.init)) return undefined;
  const declared = variable?.defs[0]?.node as AnyNode | undefined;
  const value = declared?.type === 'VariableDeclarator' ? (declared.init ?? undefined) : declared;
  return value?.type === 'CallExpression' ? definitionOf(value, top, throughCalls) : value;
}

/** What the source shows of the game that a module exports by default. */
function gameIn(program: Program, top: Scope): Pick<Module, 'lines' | 'couldTakeScore'> {
  const exported = program.body.find((node) => node.type === 'ExportDefaultDeclaration');
  const game = definitionOf(exported?.declaration, top, true);
  const all = game?.type === 'ObjectExpression' ? game.properties : [];
  const members = all.filter((member) => member.type === 'Property');
  // A spread that follows `step` may replace it.
  const step = all.findLast((member) => member.type !== 'Property' || keyOf(member) === 'step');
  return {
    lines: Object.fromEntries(members.map((member) => [keyOf(member), member.loc?.start.line])),
    couldTakeScore:
      step?.type !== 'Property' || couldTakeScore(definitionOf(step.value, top, false)),
  };
}

function compileScript(text: string, file: string): Module {
  const isTypeScript = /\.[cm]?ts$/i.test(file);
  const source = transformed(text.replace(/^#!.*/, ''), isTypeScript ? ['typescript'] : []);
  const namespace = isTypeScript ? lineOfNamespace(text) : undefined;
  if (namespace !== undefined) throw faultAt(file, namespace, NOT_OFFERED.namespace);
  const options = {
    ecmaVersion: 'latest',
    sourceType: 'module',
    locations: true,
    ranges: true,
  } as const;
  const program = parse(source, options);
  const parents = parentsIn(program);
  const nodes = [...parents.keys()];
  for (const node of nodes) {
    const isText = node.type === 'Literal' || node.type === 'TemplateElement';
    const isGarbled = isText && source.slice(node.start, node.end).includes(UNDECODED);
    const reason = isGarbled ? NOT_UTF_8 : whyNotOffered(node, parents);
    if (reason) throw faultAt(file, node.loc?.start.line, reason);
  }
  const { scopes } = analyze(program as never, { ecmaVersion: 2022, sourceType: 'module' });
  const [global, top] = scopes;
  const names = nodes.map((node) =>
    node.type === 'Literal' ? node.value : 'name' in node && node.name,
  );
  return {
    file,
    code: transformed(instrumented(source, program, parents, scopes), ['imports']),
    imports: Object.fromEntries(nodes.flatMap(importedBy).map((name) => [name, undefined])),
    importedNames: nodes.flatMap((node) => namesImportedBy(node, isTypeScript)),
    ...gameIn(program, top),
    mentionsScore: names.includes('score'),
    usesProcess: global.through.some(({ identifier }) => identifier.name === 'process'),
  };
}

/** Throws an InputError, with the file and the line, for a text that cannot be loaded. */
export function compile(text: string, file: string): Module {
  const lines = text.split('\n');
  const garbled = lines.findIndex((line) => line.includes(UNDECODED));
  if (file.endsWith('.json') && garbled >= 0) throw faultAt(file, garbled + 1, NOT_UTF_8);
  if (file.endsWith('.json'))
    return { file, code: `module.exports = JSON.parse(${JSON.stringify(text)});`, imports: {} };
  try {
    return compileScript(text, file);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    if (loc && lines[loc.line - 1]?.includes(UNDECODED)) throw faultAt(file, loc.line, NOT_UTF_8);
    throw faultAt(file, loc?.line, `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}.`);
  }
}
