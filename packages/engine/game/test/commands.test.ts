import { expect, test } from 'vitest';
import { conforms } from '../../kit/test/support/conforms.js';
import { mergesSavedParts, pins } from '../../kit/test/support/released.js';
import { examples, gameIn, terminal } from './files.js';

const { json, run } = terminal;
const chancesOf = ({ outcomes }) => outcomes.map((outcome) => outcome.probability);

conforms({
  ...gameIn('../../../examples/craps.ts'),
  source: undefined,
  sample: { texts: { trials: '9001' }, outcomeOf: ({ outcome }) => outcome },
});
mergesSavedParts(terminal);
pins(terminal, {
  'own-play': '../../../examples/pig.ts play --goal 10 --seed 8 --strategy first=optimal',
  'own-simulate': '../../../examples/craps.ts simulate --seed 8 --trials 3000 --lengths',
  'own-simulate-optimal':
    '../../../examples/pig.ts simulate --goal 10 --seed 8 --trials 3000 --strategy optimal',
  'own-solve': '../../../examples/left-center-right.ts solve',
  'own-solve-start':
    '../../../examples/pig.ts solve --goal 12 --start {"seat":0,"scores":[0,4],"held":6}',
  'own-solve-vary': '../../../examples/pig.ts solve --vary goal=4..8:4',
});

test.each([
  ['pig.ts solve --goal 20', [0.615558549805], 1e-12],
  ['pig.ts solve --goal 30 --strategy first=holdAt20,second=optimal', [0.461831115801], 1e-12],

  ['shut-the-box.ts solve', [956177159 / 9795520512], 0],
  ['shut-the-box.ts solve --one-die-at 0', [466473281 / 6530347008], 0],
  ['craps.ts solve', [244 / 495], 0],
  ['left-center-right.ts solve', [0.3068430142, 0.3280187297, 0.365138256], 1e-10],
])('%s has its reference values', async (line, expected, digits) => {
  const solved = await json(line, examples);
  expect(solved.errorBound).toBeLessThanOrEqual(1e-9);
  expected.forEach((chance, i) =>
    expect(Math.abs(chancesOf(solved)[i] - chance)).toBeLessThanOrEqual(solved.errorBound + digits),
  );
});

test('a human plays against the solver, with hints', async () => {
  const line = 'pig.ts --goal 10 --seed 8 --strategy first=human,second=optimal --hint';
  const { out } = await run(line, { ...examples, input: `what\n${'r '.repeat(30)}` });
  const { steps } = await json(line, { ...examples, input: '' });
  const { advice } = await json(
    ['pig.ts', 'solve', '--goal', '10', '--start', JSON.stringify(steps.at(-1).state)],
    examples,
  );
  const [roll, hold] = advice.map(({ probability }) => (100 * probability).toFixed(2));
  expect(out).toContain('first plays human, second plays optimal');
  expect(out).toContain(`by option: roll ${roll}%, hold ${hold}%.`);
  expect(out).toMatch(/"what" is not an option[^]*\nOutcome: (first|second), after/);
});

test.each([
  ['highest-dice.ts solve', '18', 21 / 1296],
  ['highest-dice.ts solve --count 20 --sides 20 --keep 1', '20', 1 - 0.95 ** 20],
  ['ability-scores.ts solve', '3d6=18, 4d6 without the lowest=18', 21 / 1296 / 216],
  ['lands.ts solve', '3', (2024 * 58_905) / 386_206_920],
  ['poker.ts solve', 'full house', 6 / 4165],
])('%s gives %s its chance', async (line, name, chance) => {
  const { outcomes, errorBound } = await json(line, examples);
  const { probability } = outcomes.find((outcome) => outcome.name === name);
  expect(Math.abs(probability - chance)).toBeLessThanOrEqual(errorBound + Number.EPSILON);
});

test('solitaire Pig takes 12.545 turns', async () => {
  expect((await json('solitaire-pig.ts solve', examples)).means.scores.player).toBeCloseTo(
    -12.545232,
    6,
  );
});

test('Yahtzee with one box has the known means, and a position tells which dice to keep', async () => {
  expect((await json('yahtzee.ts solve --boxes 1', examples)).means.scores.player).toBeCloseTo(
    70 / 3,
    10,
  );
  const position = { open: ['yahtzee'], dice: [1, 2, 6, 6, 6], rolls: 1, mustRoll: false };
  const { advice } = await json(
    ['yahtzee.ts', 'solve', '--start', JSON.stringify(position)],
    examples,
  );
  const [best] = advice.toSorted((a, b) => b.value - a.value);
  expect([advice.length, best.option, best.value]).toEqual([
    16,
    [6, 6, 6],
    expect.closeTo(50 / 36, 12),
  ]);
});

test('--vary shows the means, after all outcomes', async () => {
  const { out } = await run('lands.ts solve --vary cards=5,10', examples);
  expect(out).toMatch(/\n10 .*%\nmean outcome +2\.0+ +4\.0+\n$/);
});

test('strategies are varied with commas, as other values are', async () => {
  const line = 'pig.ts solve --goal 10 --format csv --vary';
  const withCommas = await run(`${line} strategy=optimal,random`, examples);
  const { outcomes } = await json('pig.ts solve --goal 10 --strategy random', examples);
  expect(withCommas.out).toContain(`\nrandom,first,${outcomes[0].probability}`);
  expect(withCommas.out).toContain('\noptimal,first,0.7094');
});

test('--policy lists every choice as CSV', async () => {
  const { out } = await run('solitaire-pig.ts solve --goal 4 --policy --format csv', examples);
  const rows = out.trim().split('\n');
  expect(rows.length).toBe(3);
  expect(rows.filter((row) => row.includes(',player,roll,')).length).toBe(2);
});

test("a file's help leads with its own settings", async () => {
  const { out } = await run('lands.ts --help', examples);
  expect(out).toMatch(/Settings:\n {2}--lands[^]*--cards.*cards in the hand[^]*Commands:/);
});
