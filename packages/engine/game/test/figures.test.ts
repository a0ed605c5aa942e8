// No figure is hidden, and a refusal gives the true reason.
import { expect, test } from 'vitest';
import { scratch } from '../../kit/test/support/terminal.js';
import { COUNTER, watchdog } from '../src/commands/index.js';
import { ListingCache } from '../src/chance/draw.js';
import { solve } from '../src/index.js';
import { examples, terminal } from './files.js';

const { json, run, runHere } = terminal;
const { cwd, save } = scratch();
const rowsOf = ({ out }) =>
  Object.fromEntries(
    out
      .split('\n')
      .map((line) => line.split(/ {2,}/))
      .map(([name, ...cells]) => [name, cells]),
  );
const rolling = (name, total) =>
  save(
    name,
    `export default { name: 'Roll', settings: { n: 1 }, start: ({ n }, { dice, die }) => ({ total: ${total} }), step() {}, outcome: (game) => game.total };`,
  );

test('--vary has every outcome of every run, and a dash only for what is impossible', async () => {
  const file = rolling('some.ts', 'dice(n)');
  const solved = rowsOf(await run(`${file} solve --vary n=1..3`, { cwd }));
  expect([solved[1], solved[10], solved[18]]).toEqual([
    ['16.6667%', '-', '-'],
    ['-', '8.3333%', '12.5000%'],
    ['-', '-', '0.4630%'],
  ]);
  expect(rowsOf(await run(`${file} solve --vary n=3..4`, { cwd }))[24]).toEqual(['-', '0.0772%']);
  expect(
    rowsOf(await run(`${file} simulate --trials 99 --seed 8 --vary n=1..3`, { cwd }))[10][0],
  ).toBe('none');
});

test('where something was cut, no outcome is called impossible, and the rarest share a figure', async () => {
  const file = rolling(
    'until.ts',
    '(() => { let rolls = n; while (die(2) === 1) rolls++; return rolls; })()',
  );
  const { out, err } = await run(`${file} solve --vary n=1..2`, { cwd });
  const rows = rowsOf({ out });
  expect([rows[1], rows[40], rows['all rarer outcomes']]).toEqual([
    ['50.0000%', 'under 0.0001%'],
    undefined,
    ['0.0001%', '0.0002%'],
  ]);
  expect(err.match(/The means leave out/g)).toHaveLength(1);
});

test('a warning that only some runs give names their values', async () => {
  const { err } = await run(
    `${rolling('mixed.ts', "die(2) === 1 && n > 1 ? 'bust' : 1")} solve --vary n=1..3`,
    { cwd },
  );
  expect(err).toMatch(/^oddsmith: With n 2 and 3: There is no mean outcome/);
});

test('a stopped --vary says how far it got', async () => {
  const stop = new AbortController();
  const host = { signal: stop.signal, timing: () => stop.abort() };
  const { data } = await runHere(
    '../../../examples/craps.ts simulate',
    { vary: 'trials=10,20,30' },
    host,
  );
  expect(data).toMatchObject({
    runs: [{}],
    stopped: 'Stopped early: the result has 1 of the 3 values of trials.',
  });
});

test('new CSV columns come after the released ones, and have the means', async () => {
  const csvOf = async (line) =>
    (await run(`${line} --format csv`, examples)).out.split('\n').map((row) => row.split(','));
  expect((await csvOf('lands.ts simulate --trials 9'))[0].join()).toBe(
    'name,count,share,low,high,trials,complete,seed,rng,atLeast,meanSteps,meanOutcome,standardDeviation,marginSteps,marginOutcome',
  );
  const [header, row] = await csvOf('yahtzee.ts solve --boxes 1');
  expect(header.join()).toBe(
    'name,probability,errorBound,meanSteps,meanScore player,bestPlayProved',
  );
  expect(Number(row[4])).toBeCloseTo(70 / 3, 10);
});

test('a game that is played for a score leads with that, and not with its one outcome', async () => {
  const { out } = await run('yahtzee.ts solve --boxes 1', examples);
  expect([out.split('\n')[2], out.includes('100')]).toEqual([
    'Mean score of player: 23.333333',
    false,
  ]);
});

test('the text of a policy shows where the choice changes', async () => {
  const { out } = await run('solitaire-pig.ts solve --goal 60 --policy', examples);
  const { policy } = await json('solitaire-pig.ts solve --goal 60 --policy', examples);
  const rows = [...out.matchAll(/^(\d+) banked, (\d+) at stake +player +(\w+)/gm)];
  expect(rows).toHaveLength(20);
  expect(policy.slice(0, 2).map(({ option }) => option)).toEqual(['roll', 'roll']);
  const [[, banked, stake, option], [, ...next]] = rows;
  expect([option, next]).toEqual(['roll', [banked, String(Number(stake) + 1), 'hold']]);
});

test('the heading says when two play to beat each other', async () => {
  const file = save(
    'beat.ts',
    "export default { name: 'B', start: () => ({}), step(game, { choose }) { game.end = choose(game.end = 'a', ['a', 'b', 'c']); choose('b', [0]); }, outcome: (game) => game.end };",
  );
  for (const verb of ['play', 'simulate', 'solve'])
    expect(
      (
        await run(`${file} ${verb} --strategy optimal${verb === 'simulate' ? ' --trials 9' : ''}`, {
          cwd,
        })
      ).out.split('\n')[0],
    ).toContain('a plays to beat b');
});

test.each([
  ['const here = import.meta.url;', 'bad.ts:2: A game file cannot use import.meta.'],
  ['const data = String(await 1);', 'bad.ts:2: A game file cannot use await outside a function.'],
])('%s is said not to be offered', async (line, message) => {
  expect(
    (await run(`${save('bad.ts', `const one = 1;\n${line}\nexport default {};`)} solve`, { cwd }))
      .err,
  ).toContain(message);
});

test('a log of the rolls is blamed for the states, and not the total that grows with it', () => {
  const logged = {
    name: 'Logged',
    start: () => ({ total: 0, log: [] }),
    step(state, { die }) {
      state.log.push(die(6));
      state.total += state.log.at(-1);
    },
    outcome: ({ total }) => (total >= 100 ? 'done' : undefined),
  };
  expect(() => solve(logged, {}, { mostBytes: 5e6 })).toThrow('state.log keeps growing');
});

test('outcomes that would fill the memory are refused, with no pointer to simulate', async () => {
  const { err } = await run(`${rolling('long.ts', "String(die(3e4)).padEnd(9000, '.')")} solve`, {
    cwd,
  });
  expect(err).toMatch(/different outcomes, too many or too long to list(?!.*Try)/);
});

test("the time that a listing takes is not held against the game's step", () => {
  const { counters } = watchdog;
  counters[COUNTER.member] = 2;
  const { during } = new ListingCache().get('key', () => ({
    count: 1,
    during: counters[COUNTER.member],
  }));
  expect([during, counters[COUNTER.member]]).toEqual([0, 2]);
  counters[COUNTER.member] = 0;
});

const some = (name, start, more = '') =>
  save(
    name,
    `export default { name: 'Roll', settings: { n: 1, sides: 6 ${more} }, start: ${start}, outcome: (end) => end };`,
  );
const SOME_DICE = '({ n, sides }, { dice }) => dice(n, sides)';

test('a grid shows the mean, or the figure that is asked for', async () => {
  const grid = `${some('grid.ts', SOME_DICE)} solve --vary n=1..2 --vary sides=4,6`;
  const cells = async (more) => {
    const rows = rowsOf(await run(grid + more, { cwd }));
    return [...rows[1], ...rows[2]];
  };
  expect(await cells('')).toEqual(['2.5000', '3.5000', '5.0000', '7.0000']);
  expect(await cells(' --figure >=2')).toEqual(['75.0000%', '83.3333%', '100.0000%', '100.0000%']);
  expect(await cells(' --figure 7')).toEqual(['-', '-', '12.5000%', '16.6667%']);
  expect((await run(`${grid} --figure >=8 --format csv`, { cwd })).out).toMatch(
    /^n,sides,at least 8\n1,4,0\n1,6,0\n2,4,0.0625\n/,
  );
});

test("a file's own setting called figure wins over the flag", async () => {
  const file = some('own.ts', '({ n, figure }) => n * figure', ', figure: 2');
  const { runs } = await json(`${file} solve --figure 5 --vary n=1..2`, { cwd });
  expect(runs.map(({ means }) => means.outcome)).toEqual([5, 10]);
});

test('parts with a condition merge to their whole', async () => {
  const line = `${some('even.ts', '(s, { die, given }, face = die(6)) => given(face % 2 === 0) ?? face')} simulate --seed 8 --trials 9000`;
  for (const part of [1, 2])
    save(`${part}.json`, JSON.stringify(await json(`${line} --shard ${part}/2`, { cwd })));
  const whole = await json(line, { cwd });
  expect(await json('merge 1.json 2.json', { cwd })).toEqual(whole);
  expect(whole.given).toBeCloseTo(0.5, 1);
});

test('a lone outcome is told after the mean, and a stalemate makes two choosers play to beat each other', async () => {
  const standoff = {
    name: 'Standoff',
    start: () => ({ turn: 0, end: null }),
    step(state, { choose, chance }) {
      const [own, other] = state.turn ? 'ba' : 'ab';
      if (choose(own, ['attack', 'wait']) === 'attack') state.end = chance(0.4) ? own : other;
      state.turn = 1 - state.turn;
    },
    outcome: ({ end }) => end,
  };
  expect(solve(standoff).playToBeat).toEqual(['a', 'b']);
  expect(solve(standoff, { strategy: 'selfish' }).warnings.join()).toMatch(/other (such )?answers/);
  const scored = some('scored.ts', "(s, { score }) => score('me', 3) ?? 'sold'");
  expect((await run(`${scored} solve`, { cwd })).out).toContain(
    'me: 3.000000\n\nOnly outcome: sold\n',
  );
});

test('near ties that change the length of a game are told', () => {
  const ruin = {
    name: 'Ruin',
    start: () => ({ cash: 20 }),
    step(state, { choose, chance }) {
      const most = Math.min(state.cash, 40 - state.cash);
      const bet = choose(
        'me',
        Array.from({ length: most }, (_, i) => most - i),
      );
      state.cash += chance(0.9) ? bet : -bet;
    },
    outcome: ({ cash }) => ({ 0: 'house', 40: 'me' })[cash],
  };
  expect(solve(ruin).warnings.join()).toContain('longer or shorter');
});

const several = (name) =>
  save(
    name,
    `export default {
      name: 'Several',
      settings: { sides: 4 },
      start: ({ sides }, { die }) => [die(sides), die(2)],
      outcome: ([face, coin]) => ({ face, coin: coin === 1 ? 'heads' : 'tails' }),
    };`,
  );

test.each([
  ['face.mean', 'mean face: 2.5000'],
  ['face>=2', 'face>=2: 75.0000%'],
  ['face=2', 'face=2: 25.0000%'],
  ['coin=heads', 'coin=heads: 50.0000%'],
  ['face=1, coin=heads', 'face=1, coin=heads: 12.5000%'],
])('--figure %s prints that figure alone', async (figure, line) => {
  const { out } = await run([several('several.ts'), 'solve', '--figure', figure], { cwd });
  expect(out.split('\n').slice(1)).toEqual(['', line, '']);
});

test('--figure is in JSON and CSV too, and refuses a value that no game has', async () => {
  const line = [several('several.ts'), 'solve', '--figure'];
  expect((await json([...line, 'face>=4'], { cwd })).figure).toEqual({
    name: 'face>=4',
    value: 0.25,
  });
  expect((await run([...line, 'face>=4', '--format', 'csv'], { cwd })).out).toMatch(
    /^face>=4\r?\n0.25\r?\n$/,
  );
  expect((await run([...line, 'coin=head'], { cwd })).err).toContain(
    'must be a figure of these results',
  );
});

test('a tiny figure keeps three significant digits', async () => {
  const file = rolling('tiny.ts', 'dice(12)');
  expect((await run([file, 'solve', '--figure', '>=72'], { cwd })).out).toContain(
    'at least 72: 0.0000000459%',
  );
});

test('--vary compares several results one by one, and each simulated mean has its own margin', async () => {
  const file = several('several.ts');
  const solved = rowsOf(await run(`${file} solve --vary sides=2,6`, { cwd }));
  expect([solved.sides, solved[6]]).toEqual([
    ['mean face', 'coin=heads', 'coin=tails'],
    ['3.5000', '50.0000%', '50.0000%'],
  ]);
  const simulated = rowsOf(
    await run(`${file} simulate --trials 2000 --seed 8 --vary sides=2,6`, { cwd }),
  );
  expect(simulated[6].at(-1)).toMatch(/^3\.\d{3} ± 0\.07\d$/);
});

test('parts with several results merge to the bytes of one run, margins included', async () => {
  const line = [
    several('several.ts'),
    'simulate',
    '--trials',
    '5000',
    '--seed',
    '8',
    '--format',
    'json',
  ];
  const parts = [];
  for (const shard of ['1/2', '2/2'])
    parts.push(
      save(`several-${shard[0]}.json`, (await run([...line, '--shard', shard], { cwd })).out),
    );
  const whole = (await run(line, { cwd })).out;
  expect((await run(['merge', ...parts, '--format', 'json'], { cwd })).out).toBe(whole);
  expect(JSON.parse(whole).marginals[0].margin).toBeCloseTo(
    (1.96 * Math.sqrt(1.25)) / Math.sqrt(5000),
    2,
  );
});
