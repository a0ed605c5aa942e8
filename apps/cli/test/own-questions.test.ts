// A game file's scores, pools and decks, and how its runs stop.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { json, ROOT, run, start } from './run.js';

const cwd = mkdtempSync(join(tmpdir(), 'oddsmith questions '));
const examples = { cwd: join(ROOT, 'examples') };
afterAll(() => rmSync(cwd, { recursive: true }));

function write(name, text) {
  writeFileSync(join(cwd, name), text);
  return join(cwd, name);
}

const gameWith = (step, before = '') => `${before}
export default {
  name: 'Test',
  start: () => ({ n: 0 }),
  step(state, { die, choose }) { ${step} },
  outcome: ({ n }) => n || undefined,
};`;

test.each([
  ['highest-dice.ts solve', '18', 21 / 1296],
  ['highest-dice.ts solve --count 20 --sides 20 --keep 1', '20', 1 - 0.95 ** 20],
  ['lands.ts solve', '3', (2024 * 58_905) / 386_206_920],
  ['poker.ts solve', 'full house', 6 / 4165],
])('%s gives %s its chance', (line, name, chance) => {
  const { outcomes, errorBound } = json(line, examples);
  const { probability } = outcomes.find((outcome) => outcome.name === name);
  expect(Math.abs(probability - chance)).toBeLessThanOrEqual(errorBound + Number.EPSILON);
});

test('solitaire Pig takes 12.545 turns', () => {
  expect(json('solitaire-pig.ts solve', examples).means.scores.player).toBeCloseTo(-12.545232, 6);
});

test('Yahtzee with one box has the known means, and a position tells which dice to keep', () => {
  expect(json('yahtzee.ts solve --boxes 1', examples).means.scores.player).toBeCloseTo(70 / 3, 10);
  const position = { open: ['yahtzee'], dice: [1, 2, 6, 6, 6], rolls: 1, mustRoll: false };
  const { advice } = json(['yahtzee.ts', 'solve', '--start', JSON.stringify(position)], examples);
  const [best] = advice.toSorted((a, b) => b.value - a.value);
  expect([advice.length, best.option, best.value]).toEqual([
    16,
    [6, 6, 6],
    expect.closeTo(50 / 36, 12),
  ]);
});

test('--vary shows the means, after all outcomes', () => {
  const { out } = run('lands.ts solve --vary cards=5,10', examples);
  expect(out).toMatch(/\n10 .*%\nmean steps .*\nmean outcome +2\.0+ +4\.0+\n$/);
});

test('--policy lists every choice as CSV', () => {
  const { out } = run('solitaire-pig.ts solve --goal 4 --policy --format csv', examples);
  const rows = out.trim().split('\n');
  expect(rows.length).toBe(3);
  expect(rows.filter((row) => row.includes(',player,roll,')).length).toBe(2);
});

test("a file's help leads with its own settings", () => {
  const { out } = run('lands.ts --help', examples);
  expect(out).toMatch(/Settings:\n {2}--lands[^]*--cards.*cards in the hand[^]*Commands:/);
});

test('a timer in the file does not keep the process alive', () => {
  const file = write('timer.ts', gameWith('state.n = 1;', 'setInterval(() => {}, 1000);'));
  expect(run([file, 'solve'], { timeout: 20_000 }).status).toBe(0);
});

test('a namespace is refused by name', () => {
  const file = write('space.ts', gameWith('state.n = A.n;', 'namespace A { export const n = 1; }'));
  expect(run([file, 'solve'])).toMatchObject({
    status: 2,
    err: expect.stringMatching(/space.ts:1: .*namespace/),
  });
});

test('a run with more outcomes than a part can hold is refused', () => {
  const file = write('many.ts', gameWith('state.n = die(1e9);'));
  expect(run([file, 'simulate', '--trials', '1e6'])).toMatchObject({
    status: 2,
    err: expect.stringContaining('too many to list'),
  });
});

test('a run that is stopped within its first block keeps its games, and its part merges', async () => {
  const slow = `
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    state.n = die(2);
    console.log('played');`;
  const file = write('slow.ts', gameWith(slow));
  const line = [file, 'simulate', '--seed', '8', '--threads', '1', '--shard', '1/2'];
  const { child, until, ended } = start([...line, '--format', 'json']);
  // The first 400 games only check the rules.
  await until('err', 'played\n'.repeat(800));
  child.kill('SIGINT');
  const { status, out } = await ended;
  const { trials, outcomes } = json(['merge', write('part.json', out)]);
  expect([status, trials > 0, trials < 2048]).toEqual([130, true, true]);
  expect(outcomes[0].count + outcomes[1].count).toBe(trials);
});
