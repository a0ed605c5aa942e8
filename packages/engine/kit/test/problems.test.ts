// A problem is data, and each front end words it.
import {
  advise,
  asNamed,
  quotedForShell,
  blaming,
  inLibrary,
  mention,
  messageText,
  readOptions,
  refuseFile,
  refuseSetting,
  say,
  worded,
} from '@oddsmith/kit';
import { expect, test } from 'vitest';
import { raffle } from './raffle.js';

const settingsOf = (options) =>
  inLibrary(raffle, () =>
    readOptions(raffle, 'simulate', options, [
      'trials',
      'precision',
      'blankTickets',
      'seed',
      'lengths',
    ]),
  ).settings;

test("a message is worded by its mentions, and a user's text is never taken for one", () => {
  const inner = say`${mention('rng', 'glibc')} cannot read ${'"--seed"'}`;
  const message = say`${inner}; ${advise('give', 'seed', '8')} in ${0} tries.`;
  expect(messageText(message)).toBe('--rng glibc cannot read "--seed"; give --seed 8 in 0 tries.');
  expect(worded(message, (one) => asNamed(one, one.setting.toUpperCase()))).toBe(
    'RNG set to glibc cannot read "--seed"; set SEED to 8 in 0 tries.',
  );
});

test.each([
  [{ trials: -1 }, 'trials must be a whole number from 1 to 1,000,000,000,000, not -1.'],
  [{ blankTickets: [5] }, 'blankTickets must be a whole number from 1 to 2,000, not [5].'],
  [{ blankTickets: NaN }, 'blankTickets must be a whole number from 1 to 2,000, not NaN.'],
  [{ lengths: 1 }, 'lengths must be yes or no, not 1.'],
  [{ trials: 5, precision: 0.1 }, 'trials cannot go with precision, which chooses the trials.'],
  [{ trails: 5 }, 'simulate has no option trails. Did you mean trials?'],
])('a library refuses %j in its own words', (options, message) => {
  expect(() => settingsOf(options)).toThrow(expect.objectContaining({ message }));
});

test('a library takes values, and text as it would be typed', () => {
  expect(settingsOf({ trials: '1e3', blankTickets: 7, seed: 8, lengths: true })).toMatchObject({
    trials: 1000,
    blankTickets: 7,
    seed: '8',
    lengths: true,
  });
});

test('work on a setting is blamed on it, unless its problem names another', async () => {
  const problemOf = (error) =>
    blaming('results', () => Promise.reject(error)).catch(({ problems }) => problems[0]);
  expect(await problemOf(refuseFile('a.csv', 'is empty'))).toMatchObject({
    setting: 'results',
    file: 'a.csv',
  });
  expect(await problemOf(refuseSetting('season', 'No.'))).toMatchObject({ setting: 'season' });
});

test('a mention keeps its value without the quoting of a shell, and a word is never renamed', () => {
  const alias = quotedForShell(mention('alias', "Newell's=NOB"));
  expect([alias.value, alias.unquoted]).toEqual([`'Newell'\\''s=NOB'`, "Newell's=NOB"]);
  const message = say`The ${{ setting: 'history', isWord: true }} needs ${alias}.`;
  expect(worded(message, () => 'THAT')).toBe('The history needs THAT.');
});
