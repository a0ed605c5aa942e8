// What every game gets from its declarations: --vary, --precision, --lengths, notices.
import { gameLengths } from '@oddsmith/fortune-core';
import { problemText } from '@oddsmith/kit';
import { expect, test } from 'vitest';
import { read, runHere } from './host.js';
import { json, run } from './run.js';

test('--vary gives the runs that each value would give alone', () => {
  const line = 'love simulate --trials 500 --turns 2';
  const { vary, runs } = json(`${line} --vary size=2..6:2`);
  expect(vary).toEqual({ name: 'size', values: [2, 4, 6] });
  expect(runs[2]).toEqual(json(`${line} --size 6 --seed ${runs[0].seed}`));
});

test('--vary is one table', () => {
  const line = ['fortune', 'solve', '--vary', 'coins=1,1 3,2,1'];
  expect(run(line).out.split('\n')).toEqual([
    'House of Fortune',
    '',
    'coins      Abel      Bert      Carl',
    '1,1    12.1951%  87.8049%         -',
    '3,2,1  57.8141%  30.4127%  11.7732%',
    '',
  ]);
  expect(run([...line, '--format', 'csv']).out).toMatch(
    /^coins,name,probability,errorBound\n"1,1",Abel,0.1219/,
  );
});

test.each([
  [{ vary: 'sise=2..4' }, 'can vary size, turns, strategy, seed, rng or trials, not "sise"'],
  [{ vary: 'size=4..2' }, 'needs a range that rises'],
  [{ vary: 'size=0..2' }, '--vary: size must be a whole number from 1'],
  [{ vary: 'size=1..1e9' }, 'takes from 1 to 200 values'],
  [{ vary: 'size=2,3', size: '4' }, 'leave out --size'],
  [{ vary: 'size=2,3', shard: '1/2', seed: '8' }, 'cannot go with --shard'],
  [{ precision: '1%', trials: '5' }, '--trials cannot go with --precision'],
  [{ precision: '5' }, 'such as 0.001 or 0.1%'],
])('%j is refused', (texts, message) =>
  expect(() => read('love simulate', texts)).toThrow(message),
);

test.each(['0.001', '0.1%', '1e-3'])('--precision %s is 960,365 trials', (precision) => {
  expect(read('fortune simulate', { precision }).settings.trials).toBe(960_365);
});

test('--lengths counts every game, and changes no other figure', async () => {
  const texts = { coins: '3,2,1', trials: '70000', seed: '8' };
  const { lengths, ...rest } = (await runHere('fortune simulate', { ...texts, lengths: '' })).data;
  expect(rest).toEqual((await runHere('fortune simulate', texts)).data);
  const each = gameLengths({ coins: [3, 2, 1], seed: 8 }, 70_000).sort((a, b) => a - b);
  expect(lengths.flatMap(({ length, count }) => Array(count).fill(length))).toEqual(each);
  expect(run('fortune simulate --coins 3,2,1 --trials 70000 --seed 8 --lengths').out).toContain(
    `median ${each[34_999]} rolls, 90% within ${each[62_999]}, 99% within ${each[69_299]}`,
  );
});

test.each([
  ['fortune play', { seed: '08' }, '--seed "08" is read as text, so it is another seed than 8.'],
  ['fortune play', { seed: '1e3' }, 'another seed than 1000'],
  ['fortune play', { rounds: '0', rolls: '7' }, '--rolls has no effect with --rounds 0'],
  ['fortune play', { rounds: '0', coins: '1,1' }, '--coins has no effect with --rounds 0'],
  ['love simulate', { lengths: '' }, '--lengths has no effect'],
  ['love simulate', { rng: 'glibc', threads: '2' }, '--threads has no effect'],
  ['football simulate', { n: '1', 'squad-rng': 'xoshiro' }, '--squad-rng has no effect'],
])('%s with %j gives a notice', (line, texts, notice) => {
  expect(read(line, texts).notices.map(problemText)).toEqual([expect.stringContaining(notice)]);
});

test.each([{ seed: '8' }, { seed: 'abc' }, { seed: '08', rng: 'glibc' }])(
  '%j gives none',
  (texts) => {
    expect(read('fortune play', texts).notices).toEqual([]);
  },
);

test('a weak generator is a warning on stderr and in JSON', () => {
  const { out, err } = run('love simulate --size 4 --rng msvc --seed 1 --format json');
  const [warning] = JSON.parse(out).warnings;
  expect([warning, err]).toEqual([
    expect.stringContaining('repeat after 262,144'),
    expect.stringContaining(warning),
  ]);
});

test.each([
  [{ rng: 'msvc', size: '4', trials: '13000' }, undefined],
  [{ rng: 'msvc', size: '4', trials: '14000' }, 'low bits'],
  [{ rng: 'msvc', size: '5', trials: '100000' }, undefined],
  [{ rng: 'msvc', size: '999', trials: '1000' }, 'do not share out evenly'],
  [{ rng: 'mt19937', size: '4', trials: '100000' }, undefined],
])('%j warns of %s', async (texts, reason) => {
  const { warnings } = (await runHere('love simulate', texts)).data;
  expect(warnings).toEqual(reason && [expect.stringContaining(reason)]);
});

test('the heading of the same squads says enough to repeat them, and names the clubs', () => {
  const line = 'football simulate 1 3 4 3 3 4 3 --seed 1 --same-squads --trials 100';
  const { out } = run(line);
  expect(out).toContain('(seed 1, rng xoshiro, squad-rng seedrandom)');
  expect(out).toContain(`Clubs: ${json('football 1 --seed 1').teams[0].name} (team1)`);
  expect(run(`${line} --rng xoshiro --squad-rng seedrandom`).out).toBe(out);
  expect(run(`${line} --rng xoshiro`).out).toContain('(seed 1, rng xoshiro, squad-rng xoshiro)');
});

test.each([
  ['java', '1,798,000,000,123', '1798000000123'],
  ['java', '-9223372036854775808', '-9223372036854775808'],
  ['python', `+${'9'.repeat(30)}`, '9'.repeat(30)],
])('--rng %s takes the seed %s', (rng, seed, used) => {
  expect(read('fortune play', { rng, seed }).settings.seed).toBe(used);
});

test('--vary leaves the formations their default, unless it varies them', () => {
  const { runs } = json('football solve --seed 1 --vary ratings1=50-60,80-89');
  expect(runs[1]).toEqual(json('football solve --seed 1 --ratings1 80-89'));
  expect(run('football solve --vary team1=5-5-5').status).toBe(2);
});
