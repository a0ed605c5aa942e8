import { solve } from '@oddsmith/fortune-core';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { json, ROOT, run, start } from './run.js';

const cwd = mkdtempSync(join(tmpdir(), 'oddsmith own '));
afterAll(() => rmSync(cwd, { recursive: true }));

function write(name, text) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), text);
  return name;
}

const withStep = (body) => `export default {
  name: 'Test',
  start: (): { n: number } => ({ n: 0 }),
  step(state, table) {
    ${body}
  },
  outcome: ({ n }) => n || undefined,
};`;

// It takes its ten seconds while the other tests run.
const stuck = start([
  join(
    cwd,
    write('stuck.ts', withStep('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);')),
  ),
  'simulate',
]).ended;
const examples = { cwd: join(ROOT, 'examples') };
const chancesOf = ({ outcomes }) => outcomes.map((outcome) => outcome.probability);

test('the Fortune example has the chances of the core', () => {
  const solved = json('house-of-fortune.ts solve --coins 2,3,1,2', examples);
  expect(chancesOf(solved)).toEqual(
    chancesOf(solve({ coins: [2, 3, 1, 2] })).map((chance) => expect.closeTo(chance, 10)),
  );
});

test('with a C++ generator the Fortune example counts what the core counts', () => {
  const flags = '--coins 6,5,4,3,2,1 --rng mt19937 --seed 8 --trials 10000';
  expect(json(`house-of-fortune.ts simulate ${flags}`, examples).outcomes).toEqual(
    json(`fortune simulate ${flags}`).outcomes,
  );
});

test.each(['game.ts', 'game.mjs'])('new writes %s, which runs, and never overwrites it', (file) => {
  expect(run(`new ${file}`, { cwd }).status).toBe(0);
  expect(json(`${file} solve --limit 2`, { cwd }).outcomes[0]).toEqual({
    name: 'bank',
    probability: expect.closeTo(1, 12),
  });
  expect(run(`new ${file} --from pig`, { cwd })).toMatchObject({
    status: 2,
    err: expect.stringContaining('exists already'),
  });
  expect(readFileSync(join(cwd, file), 'utf8')).toContain(`oddsmith ${file} play`);
});

test('threads and shards change nothing, and merge needs no file', () => {
  run('new pig.ts --from pig', { cwd });
  const line =
    'pig.ts simulate --goal 12 --strategy second=optimal --seed 8 --trials 9000 --lengths --format json';
  const whole = run(`${line} --threads 1`, { cwd }).out;
  expect(run(`${line} --threads 2`, { cwd }).out).toBe(whole);
  for (const part of [1, 2]) write(`${part}.json`, run(`${line} --shard ${part}/2`, { cwd }).out);
  write('pig.ts', readFileSync(join(cwd, 'pig.ts'), 'utf8').replace('die(6)', 'die(4)'));
  write('other.json', run(`${line} --shard 2/2`, { cwd }).out);
  renameSync(join(cwd, 'pig.ts'), join(cwd, 'gone'));
  expect(run('merge 2.json 1.json --format json', { cwd }).out).toBe(whole);
  expect(run('merge 1.json other.json', { cwd }).err).toContain('another version');
});

test('settings become flags, files beside it are imported, and console.log goes to stderr', () => {
  write(
    'lib/sum.ts',
    'export const sum = (list: number[]): number => list.reduce((a, b) => a + b);',
  );
  const file = write(
    'flags.mts',
    `import { sum } from './lib/sum.js';
    export default {
      name: 'Flags',
      settings: { startingCoins: [1, 2], doubled: true, steps: 0.5, mode: { default: 'up', choices: ['up', 'down'] } },
      start: () => ({}),
      step(state, _table, { startingCoins, doubled, steps, mode }) {
        console.log('in a step');
        state.end = mode + (sum(startingCoins) * (doubled ? 2 : 1) + steps);
      },
      outcome: (state) => state.end,
    };`,
  );
  const { out, err } = run(
    `${file} --starting-coins 3,4 --no-doubled --steps 0.25 --mode down --format json`,
    { cwd },
  );
  expect([JSON.parse(out), err]).toEqual([
    expect.objectContaining({ outcome: 'down7.25', stepsSetting: 0.25 }),
    'in a step\n',
  ]);
  expect(run(`${file} solve --mode left`, { cwd }).err).toBe(
    'oddsmith: --mode must be up or down, not "left".\n',
  );
});

test.each([
  [withStep('state.n = (1 +;'), 'bad.ts:5: SyntaxError'],
  [withStep('const a = 1;\nconst a = 2;'), 'bad.ts:6: SyntaxError'],
  [withStep('throw new Error("no");'), 'bad.ts:5: Error: no. The state: {"n":0}'],
  [withStep('table.die(0);'), 'bad.ts:5: die needs'],
  [withStep('state.n = Math.random();'), 'bad.ts:5: A rule may not use Math.random'],
  [withStep('return { n: 1 };'), 'bad.ts:4: step returned a new state'],
  [
    withStep('').replace('outcome:', 'outcom:'),
    'bad.ts:7: A game has no member "outcom". Did you mean outcome?',
  ],
  [`import './none.js';\n${withStep('')}`, 'bad.ts:1: Cannot import "./none.js"'],
  [
    `import { PIE } from 'node:path';\n${withStep('PIE;')}`,
    'bad.ts:1: "node:path" has no export named "PIE".',
  ],
  ['export const game = {};', 'bad.ts: The file has no default export'],
])('fault %# is one line, with its place', (text, message) => {
  const { status, out, err } = run([write('bad.ts', text), 'simulate'], { cwd });
  expect([status, out, err.split('\n').length, err]).toEqual([
    2,
    '',
    2,
    expect.stringContaining(message),
  ]);
});

test('no escape code in a name or an about reaches the terminal', () => {
  const red = '\x1b[31m\u202e';
  const about = JSON.stringify(red);
  const members = `about: ${about}, settings: { a: { default: ${about}, about: ${about} } }, start:`;
  const file = write(`${red}.ts`, withStep('state.n = 1;').replace('start:', members));
  const lines = [['--help'], ['solve', '--help'], ['solve'], ['solve', 'extra'], ['slove']];
  const runs = [...lines.map((line) => [file, ...line]), ['new', `new${red}.ts`]];
  for (const { out, err } of runs.map((line) => run(line, { cwd }))) {
    expect([out + err].filter((text) => text.includes('\x1b') || text.includes('\u202e'))).toEqual(
      [],
    );
    expect(out + err).not.toBe('');
  }
});

test('a step that does not return is ended', async () => {
  expect(await stuck).toEqual({
    status: 2,
    out: '',
    err: expect.stringMatching(/stuck.ts:4: step has not returned in 10 s/),
  });
});

test('Pig to 100 has its published value', async () => {
  const { outcomes, errorBound } = await json([join(ROOT, 'examples/pig.ts'), 'solve']);
  expect(errorBound).toBeLessThanOrEqual(1e-9);
  expect(Math.abs(outcomes[0].probability - 0.5305927253)).toBeLessThanOrEqual(errorBound + 1e-10);
});

test.each([
  ['{ SIDES, TARGET }', 0, /hit +30\.0+%/],
  ['{ SIDES, TARGT as TARGET }', 2, /asks.mjs:1: ".\/sides.mjs" has no export named "TARGT"/],
  ['TARGET, { SIDES }', 2, /asks.mjs:1: ".\/sides.mjs" has no default export/],
])('importing %s from a file that exports two names at once ends with %i', (names, code, text) => {
  write('sides.mjs', 'export let SIDES = 9, { TARGET } = { TARGET: 8 };\nSIDES++;');
  const game = `import ${names} from './sides.mjs';
    export default { name: 'A', start: (_, { die }) => die(SIDES), outcome: (n) => (n >= TARGET ? 'hit' : 'miss') };`;
  const { status, out, err } = run([write('asks.mjs', game), 'solve'], { cwd });
  expect([status, out + err]).toEqual([code, expect.stringMatching(text)]);
});
