import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { load } from '../rules/load.js';
import { compile } from './compile.js';

test.each([
  ['step(s, { die, choose }) {}', false],
  ['step(s, t) { s.score += t.die(6) }', false],
  ['step(s, t) { const { die } = t }', false],
  ['step: move', false],
  ['step(s, { score: add }) {}', true],
  ['step(s, { die, ...others }) {}', true],
  ['step(s, t) { t.score(1, 2) }', true],
  ['step(s, t) { t[s.call]() }', true],
  ['step(s, t) { move(s, t) }', true],
  ['step: twice(move)', true],
  ['step: move, ...others', true],
])('whether %j could take score from the table is %s', (step, could) => {
  const text = `function move(s, { die }) {}\nconst game = defineRules({ ${step} });\nexport default game;`;
  expect(compile(text, 'game.ts').couldTakeScore).toBe(could);
});

test('imports and the lines of members come from the code, and not from comments or text', () => {
  const { imports, lines } = compile(
    `import { a } from './a.js'; // require('./b.js')
export default {
  about: \`
step: require('./c.js')\`,
  step() { a(require('./d.js')) },
};`,
    'game.js',
  );
  expect([Object.keys(imports), lines]).toEqual([['./a.js', './d.js'], { about: 3, step: 5 }]);
});

test.each([
  ['\nnamespace A.B { export const x = 1 }', 'game.ts:2: A namespace with values'],
  ['// await\nawait 1;', 'game.ts:2: A game file cannot use await'],
  ['// import.meta\nimport.meta.url;', 'game.ts:2: A game file cannot use import.meta'],
  [
    '// caf\ufffd\nconst name = `caf\ufffd`;',
    'game.ts:2: This line has a character that cannot be read',
  ],
  ['\nlet w\ufffdrfel;', 'game.ts:2: This line has a character that cannot be read'],
  ['let a;\nlet a;', "game.ts:2: SyntaxError: Identifier 'a' has already been declared."],
])('%j is refused', (text, message) => expect(() => compile(text, 'game.ts')).toThrow(message));

test.each([
  ['game.js', ['default', 'b', 'Card']],
  ['game.ts', ['default', 'b']],
])('%s lists the names that other files must export', (file, names) => {
  const text = "import a, { b as c } from './a.js'; export { Card } from './a.js'; a(c);";
  expect(compile(text, file).importedNames.map(({ name }) => name)).toEqual(names);
});

function loadWith(text, other) {
  const main = compile(
    `${text}\nexport default { name: 'A', start: () => 1, outcome: () => b };`,
    'a.js',
  );
  const modules = [{ ...main, imports: { './b.js': 1 } }, compile(other, 'b.js')];
  return load({ file: 'a.js', modules }, { evaluate: (code) => runInThisContext(code) });
}

test('one statement may export several names, and a name that is not exported is refused', () => {
  const other = 'export const a = 1, b = 2;';
  expect(loadWith("import { b } from './b.js';", other).getCode(false).rules.outcome()).toBe(2);
  expect(() => loadWith("import { c as b } from './b.js';", other)).toThrow(
    'a.js:1: "./b.js" has no export named "c".',
  );
  expect(() => loadWith("import b from './b.js';", other)).toThrow('has no default export');
});
