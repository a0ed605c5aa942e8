import { GAMES } from '@oddsmith/catalog';
import { InputError, settingsIn } from '@oddsmith/kit';
import { actionsOf } from '@oddsmith/kit/node';
import { describe, expect, test } from 'vitest';
import { runProgram } from '../src/program.js';
import { TOOLS } from '../src/tools/index.js';
import { run } from './run.js';

const BAD = ['', '0', '-1', '1.5', '1e99', 'NaN', '٣', '５'];
const GOOD = { '--time-limit': ['1.5'], '--rounds': ['0'], '--games': ['0'] };
/** Their values are any text, such as a name. */
const takesText = ({ kind }) => kind.parse('NaN') !== undefined;

const commands = [
  ...GAMES.flatMap((game) =>
    Object.entries(actionsOf(game)).map(([verb, action]) => [`${game.name} ${verb}`, action]),
  ),
  ...Object.entries(TOOLS),
];

describe.each(
  commands.filter(([, { settings }]) => settingsIn(settings).some((one) => !one.words)),
)('%s', (path, action) => {
  const settings = settingsIn(action.settings);
  const line = [...path.split(' '), ...settings.filter((one) => one.ifMissing).map(() => '1')];

  test.each(settings.filter(({ words, hidden }) => !words && !hidden))(
    '$name refuses bad values, repeats and misspellings',
    async (setting) => {
      const [flag, takesValue] = [`--${setting.flag}`, setting.kind.placeholder];
      const refusal = (...args) => runProgram([...line, ...args]).catch((error) => error);
      const bad = takesText(setting) ? [''] : BAD.filter((value) => !GOOD[flag]?.includes(value));
      for (const value of takesValue ? bad : []) {
        const error = await refusal(flag, value);
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(new RegExp(`^${flag} must be .+, not "${value}"\\.$`));
      }
      const given = takesValue ? [flag, '1'] : [flag];
      const joined = takesText(setting) ? '"1" cannot be read' : 'not "1;1"';
      const twice = setting.repeats ? joined : `${flag} is given twice`;
      expect((await refusal(...given, ...given)).message).toContain(twice);
      expect((await refusal(`${flag}x`)).message).toMatch(new RegExp(`Did you mean .*${flag}`));
    },
  );
});

test.each([...BAD, '100'])('n = %j is refused', async (n) => {
  await expect(runProgram(['football', 'play', n])).rejects.toThrow(`from 1 to 99, not "${n}"`);
});

test.each([
  ['fortun', 'Did you mean fortune?'],
  ['love simulat', 'Did you mean simulate?'],
  ['love simulate --trails 5', 'Did you mean --trials?'],
  ['love --size', "'--size <N>' argument missing"],
  ['football', 'n, the number of games, is missing'],
  ['football 1 9 9 9 3 4 3 --ratings1 90-80', '--ratings1 must be'],
  ['football 1 3 4 3 3 4 3 7', '"7" is one argument too many'],
  ['fortune --seed a\nb --rng glibc', 'with --rng glibc, not "a\\u000ab"'],
  ['fortune simulate --shard 1/2', 'needs a --seed'],
  ['fortune simulate --shard 3/2 --seed 1', '--shard must be'],
  ['fortune simulate --shard 1/2 --seed 1 --rng mt19937', 'cannot split'],
  ['fortune solve --coins 9,9,9,9,9,9', 'Try: oddsmith fortune simulate --coins 9,9,9,9,9,9'],
  ['fortune --coins 999,999,999,999 --rounds 1e6 --seed 1', 'limit of 500000 listed moves'],
  ['love solve --size 31', 'Try: oddsmith love simulate --size 31'],
  ['love --size 31 --hint', "past the solver's limit"],
  [
    'love solve --size 0 --turns x',
    '--size must be a whole number from 1 to 1,000, not "0". --turns must be',
  ],
  ['football 1 --x 4 3', "unknown option '--x'"],
  ['completion tcsh', 'must be bash, zsh or fish'],
  ['merge', 'at least one file'],
  ['merge nowhere.json', '"nowhere.json" cannot be read: there is no such file'],
  ['merge .', 'it is a folder'],
])('%j exits with 2 and one line', (line, message) => {
  const { status, out, err } = run(line);
  expect([status, out, err.split('\n').length]).toEqual([2, '', 2]);
  expect(err).toContain(message);
});

const ones = (count) => Array(count).fill(1).join();

test.each([
  [(n) => `football ${n}`, 99],
  [(n) => `football solve --ratings1 1-${n}`, 100],
  [(n) => `fortune simulate --trials 5 --coins ${ones(n)}`, 26],
  [(n) => `fortune simulate --trials 5 --coins 1,${n}`, 1000],
  [(n) => `fortune simulate --trials 5 --threads ${n}`, 256],
  [(n) => `fortune simulate --trials 5 --seed 1 --shard 1/${n}`, 100_000],
  [(n) => `fortune simulate --trials ${n} --seed 1 --shard 1/100000 --coins 1,1`, 1e12],
  [(n) => `fortune --games 0 --rounds ${n}`, 1e6],
  [(n) => `fortune --games 0 --rng minstd --seed ${n}`, 2 ** 32 - 1],
  [(n) => `love simulate --trials 5 --size ${n}`, 1000],
  [(n) => `love simulate --trials 5 --turns ${n}`, 1000],
  [(n) => `love simulate --trials 5 --seed ${'x'.repeat(n)}`, 200],
  [(n) => `love solve --strategy centre --turns 1 --size ${n}`, 30],
  [(n) => `love solve --size 2 --turns ${n}`, 100],
])('a limit holds at its edge, and is named past it (%#)', (line, limit) => {
  expect(run(line(limit)).status).toBe(0);
  const { status, err } = run(line(limit + 1));
  expect([status, err.replaceAll(',', '')]).toEqual([2, expect.stringContaining(String(limit))]);
});

test.each([[[]], ['--help'], ['love --help'], ['merge --help'], ['web --help']])(
  '%j shows help',
  (line) => {
    expect(run(line)).toMatchObject({
      status: 0,
      out: expect.stringContaining('Example:'),
      err: '',
    });
  },
);

test('--version', () => expect(run('--version').out).toMatch(/^\d+\.\d+\.\d+\n$/));
