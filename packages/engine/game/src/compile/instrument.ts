// Rewrites a module so that its assignments, and its calls of methods such as `push`, pass through a
// `WriteGuard`, which can refuse them. Other writes, as by `Reflect.set`, fail on a frozen constant.
// rules/purity.ts explains the guard. No line moves, so that a stack trace has the user's own lines.
//
//   streak++          becomes  $guard.variable($born, "streak", streak++)
//   tally.sixes++     becomes  $guard.object(tally, $born, "tally").sixes++
//   seen.push(face)   becomes  $guard.collection(seen, $born, "seen").push(face)
//
// Here `$born` is when the function that declares the variable was called. Where that function is
// the one that writes, a variable needs no guard, and an object is only noted: `$guard.own(game, "game")`.
// The guard is also shown the operands of `===`, `includes` and the like: `$guard.compared(card)`.
import type { AnyNode, Identifier, Program } from 'acorn';
import type { Reference, Scope } from 'eslint-scope';
import { GUARD_NAME } from '../rules/purity.js';
import { childrenOf, isFunction, keyOf } from './syntax.js';

/** The methods that change a list, a typed array, a Set or a Map in place. */
const CHANGING_METHODS =
  'push pop shift unshift splice sort reverse fill copyWithin add set delete clear'.split(' ');
/** The methods that look for their first argument by its identity. */
const COMPARING_METHODS = 'includes indexOf lastIndexOf has get is'.split(' ');
/** CommonJS has these names, so a module's own variables must give them up. */
const RESERVED = ['exports', 'require', 'module'];

/** What an assignment to `target` writes to: several variables or properties, if it is a pattern. */
function writtenIn(target: AnyNode): AnyNode[] {
  if (target.type === 'AssignmentPattern') return writtenIn(target.left);
  if (target.type === 'Property') return writtenIn(target.value);
  const isPattern = ['ArrayPattern', 'ObjectPattern', 'RestElement'].includes(target.type);
  return isPattern ? childrenOf(target).flatMap(writtenIn) : [target];
}

/** Whether the syntax alone shows that `node` is no list or object. */
function isPlainValue(node: AnyNode): boolean {
  const kinds = [
    'Literal',
    'TemplateLiteral',
    'UnaryExpression',
    'UpdateExpression',
    'BinaryExpression',
  ];
  return kinds.includes(node.type) || (node.type === 'Identifier' && node.name === 'undefined');
}

function rootOf(node: AnyNode): AnyNode {
  return node.type === 'MemberExpression' ? rootOf(node.object) : node;
}

class Instrumenter {
  /** The changes to each node's text, from the innermost. */
  private readonly edits = new Map<AnyNode, ((text: string) => string)[]>();
  private readonly references = new Map<unknown, Reference>();
  /** The functions whose variables are written from within other functions. */
  private readonly timed = new Set<AnyNode>();

  constructor(
    private readonly source: string,
    private readonly parents: ReadonlyMap<AnyNode, AnyNode>,
    scopes: readonly Scope[],
  ) {
    for (const reference of scopes.flatMap((scope) => scope.references))
      this.references.set(reference.identifier, reference);
    for (const { name, identifiers, references } of scopes.flatMap((scope) => scope.variables)) {
      if (!RESERVED.includes(name)) continue;
      const uses = new Set([...identifiers, ...references.map((one) => one.identifier)]);
      for (const use of uses) this.rename(use as Identifier);
    }
    for (const node of parents.keys()) this.guardWritesOf(node);
    for (const node of parents.keys()) this.noteComparisonsOf(node);
    for (const node of parents.keys()) this.separateExport(node);
    for (const node of this.timed) this.noteTimeOfCall(node);
  }

  textOf(node: AnyNode): string {
    let text = '';
    let at = node.start;
    for (const child of childrenOf(node)) {
      text += this.source.slice(at, child.start) + this.textOf(child);
      at = child.end;
    }
    text += this.source.slice(at, node.end);
    return (this.edits.get(node) ?? []).reduce((edited, edit) => edit(edited), text);
  }

  private edit(node: AnyNode, change: (text: string) => string): void {
    this.edits.set(node, [...(this.edits.get(node) ?? []), change]);
  }

  private rename(node: Identifier): void {
    const { name, start } = node;
    const own = `$${name}`;
    const around = [...this.parents.keys()].filter((one) => one.start === start);
    const specifier = around.find(
      (one) => ['ImportSpecifier', 'ExportSpecifier'].includes(one.type) && one.end === node.end,
    );
    const shorthand = around.find((one) => one.type === 'Property' && one.shorthand);
    if (specifier?.type === 'ImportSpecifier')
      return this.edit(specifier, () => `${name} as ${own}`);
    if (specifier) return this.edit(specifier, () => `${own} as ${name}`);
    this.edit(node, () => own);
    if (shorthand) this.edit(shorthand, (text) => `${name}: ${text}`);
    // In `export const exports`, other files must still find the value under its own name.
    const declaration = this.parents.get(node) as AnyNode;
    const isVariable = declaration.type === 'VariableDeclarator';
    const statement = this.parents.get(
      isVariable ? (this.parents.get(declaration) as AnyNode) : declaration,
    );
    if (
      statement?.type === 'ExportNamedDeclaration' &&
      'id' in declaration &&
      declaration.id === node
    )
      this.edit(statement, (text) => `${text}; export { ${own} as ${name} };`);
  }

  /** Sucrase loses the `b` of `export const a = 1, b = 2`, so the export becomes a statement of its own. */
  private separateExport(node: AnyNode): void {
    const declaration = node.type === 'ExportNamedDeclaration' ? node.declaration : undefined;
    if (declaration?.type !== 'VariableDeclaration' || declaration.declarations.length < 2) return;
    const names = declaration.declarations
      .flatMap(({ id }) => writtenIn(id) as Identifier[])
      .map(({ name }) => name)
      .filter((name) => !RESERVED.includes(name));
    this.edit(node, (text) => `${text.slice('export'.length)}; export { ${names.join(', ')} };`);
  }

  private guardWritesOf(node: AnyNode): void {
    if (node.type === 'AssignmentExpression') this.guardTarget(node.left, node);
    else if (node.type === 'UpdateExpression') this.guardTarget(node.argument, node);
    else if (node.type === 'UnaryExpression' && node.operator === 'delete')
      this.guardTarget(node.argument, node);
    else if (node.type === 'ForOfStatement' || node.type === 'ForInStatement')
      this.guardTarget(node.left, node.right);
    else if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression') {
      const { callee, arguments: given } = node;
      const isAssign = this.source.slice(callee.start, callee.end) === 'Object.assign';
      if (isAssign && given.length > 0) this.guardObject(given[0], 'object');
      if (CHANGING_METHODS.includes(keyOf(callee) ?? ''))
        this.guardObject(callee.object, 'collection');
    }
  }

  private noteComparisonsOf(node: AnyNode): void {
    const note = (operand: AnyNode | undefined): void => {
      if (operand && operand.type !== 'SpreadElement' && !isPlainValue(operand))
        this.edit(operand, (text) => `${GUARD_NAME}.compared((${text}))`);
    };
    if (
      node.type === 'BinaryExpression' &&
      /^[=!]==?$/.test(node.operator) &&
      !isPlainValue(node.right)
    )
      note(node.left);
    else if (node.type === 'SwitchStatement') note(node.discriminant);
    else if (
      node.type === 'CallExpression' &&
      node.callee.type === 'MemberExpression' &&
      COMPARING_METHODS.includes(keyOf(node.callee) ?? '')
    )
      note(node.arguments[0]);
  }

  /** `expression` is evaluated whenever `target` is written. */
  private guardTarget(target: AnyNode, expression: AnyNode): void {
    for (const written of writtenIn(target)) {
      if (written.type === 'MemberExpression') this.guardObject(written.object, 'object');
      const outer = this.outerVariable(written);
      if (outer) this.edit(expression, (text) => `${GUARD_NAME}.variable(${outer}, ${text})`);
    }
  }

  private guardObject(object: AnyNode, method: 'object' | 'collection'): void {
    const root = rootOf(object);
    // A call around `a?.b` would end the optional chain early.
    const mayBeSkipped = this.source.slice(object.start, object.end).includes('?.');
    if (mayBeSkipped || !['Identifier', 'ThisExpression', 'CallExpression'].includes(root.type))
      return;
    const outer = this.outerVariable(root);
    const name = JSON.stringify(root.type === 'Identifier' ? root.name : 'an object');
    const isOwn = !outer && method === 'object';
    // A local variable counts as born after everything else.
    const rest = outer ?? (isOwn ? name : `Infinity, ${name}`);
    this.edit(object, (text) => `${GUARD_NAME}.${isOwn ? 'own' : method}(${text}, ${rest})`);
  }

  /** The guard's arguments for a variable that another function declares. Undefined for any other node. */
  private outerVariable(node: AnyNode): string | undefined {
    const reference = this.references.get(node);
    const home = reference?.resolved?.scope.variableScope;
    if (!reference || home === reference.from.variableScope) return undefined;
    const name = JSON.stringify(reference.identifier.name);
    const owner = home?.block as AnyNode | undefined;
    // A top-level or global variable is older than any call.
    if (!isFunction(owner)) return `0, ${name}`;
    this.timed.add(owner);
    return `$born${owner.start}, ${name}`;
  }

  private noteTimeOfCall(node: AnyNode): void {
    if (!isFunction(node)) return;
    const [born, now] = [`$born${node.start}`, `${GUARD_NAME}.clock.now`];
    if (node.expression) this.edit(node.body, (text) => `((${born}) => (${text}))(${now})`);
    else this.edit(node.body, (text) => `{const ${born} = ${now};${text.slice(1)}`);
  }
}

/** The module's text with its writes guarded. At its end it hands its top-level variables to the guard. */
export function instrumented(
  source: string,
  program: Program,
  parents: ReadonlyMap<AnyNode, AnyNode>,
  scopes: readonly Scope[],
): string {
  const variables = scopes.find((scope) => scope.type === 'module')?.variables ?? [];
  const kept = variables
    .filter(({ defs }) => defs[0]?.type !== 'ImportBinding')
    .map(({ name }) => `${JSON.stringify(name)}: ${RESERVED.includes(name) ? '$' : ''}${name}`);
  const text = new Instrumenter(source, parents, scopes).textOf(program);
  return `${source.slice(0, program.start)}${text}\n;${GUARD_NAME}.keep({ ${kept.join(', ')} });`;
}
