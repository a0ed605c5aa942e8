import { expect, test } from 'vitest';
import { json, raffle, read, run, runHere } from './raffle.js';
import { conforms } from './support/conforms.js';

conforms(raffle);

test('solve shows as many digits as its bound allows', async () => {
  expect((await run('raffle solve --tickets 2,1')).out.split('\n')).toEqual([
    'Raffle: tickets 2,1',
    '',
    'Result          Chance',
    'A       66.6666666667%',
    'B       33.3333333333%',
    '',
    'No probability is off by more than 1.1e-15.',
    'Mean per game: draws 3.000000',
    '',
  ]);
});

test('--vary gives the runs that each value would give alone', async () => {
  const line = 'raffle simulate --trials 500 --tickets 1,2';
  const { vary, runs } = await json(`${line} --vary blank-tickets=2..6:2`);
  expect(vary).toEqual({ name: 'blank-tickets', values: [2, 4, 6] });
  expect(runs[2]).toEqual(await json(`${line} --blank-tickets 6 --seed ${runs[0].seed}`));
});

test('--vary is one table', async () => {
  const line = ['raffle', 'solve', '--vary', 'tickets=1,3 3,2,1'];
  expect((await run(line)).out.split('\n')).toEqual([
    'Raffle',
    '',
    'tickets         A         B         C',
    '1,3      25.0000%  75.0000%         -',
    '3,2,1    50.0000%  33.3333%  16.6667%',
    '',
  ]);
  expect((await run([...line, '--format', 'csv'])).out).toMatch(
    /^tickets,name,probability,errorBound\n"1,3",A,0.25,/,
  );
});

test.each([
  [{ vary: 'tikets=2..4' }, 'can vary tickets, blank-tickets, seed, rng or trials, not "tikets"'],
  [{ vary: 'trials=4..2' }, 'needs an increasing range'],
  [{ vary: 'trials=0..2' }, '--vary: trials must be a whole number from 1'],
  [{ vary: 'trials=1..1e9' }, 'takes from 1 to 200 values'],
  [{ vary: 'trials=2,3', trials: '4' }, 'leave out --trials'],
  [{ vary: 'trials=2,3', shard: '1/2', seed: '8' }, 'cannot go with --shard'],
])('%j is refused', (texts, message) =>
  expect(() => read('raffle simulate', texts)).toThrow(message),
);

test('--lengths has the lengths of the games, and changes no other figure', async () => {
  const texts = { trials: '4000', seed: '8' };
  const { lengths, ...rest } = (await runHere('raffle simulate', { ...texts, lengths: '' })).data;
  expect(rest).toEqual((await runHere('raffle simulate', texts)).data);
  expect(lengths.reduce((sum, { length, count }) => sum + length * count, 0)).toBe(
    Math.round(4000 * rest.means.draws),
  );
  // Half of all tickets are blanks, so 15 games in 16 are over within four draws, and 7 in 8 within three.
  expect((await run('raffle simulate --trials 4000 --seed 8 --lengths')).out).toContain(
    '90% within 4, 99% within 7',
  );
});
