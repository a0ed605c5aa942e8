import { documentOf, joinWords, problemText, toCsv, toJson } from '@oddsmith/kit';
import { expect, test } from 'vitest';
import { read, runHere } from './host.js';

const trials = (text) => read('fortune simulate', { trials: text }).settings.trials;

test.each(['1e6', '1E+6', '1_000_000', '1,000,000', ' +1000000 ', '0.1e7'])(
  '%j is a million',
  (text) => {
    expect(trials(text)).toBe(1e6);
  },
);

test.each(['1.000', '1,00', '1e-1', '0x10', '1 000', 'Infinity', '１０'])(
  '%j is refused, not guessed at',
  (text) => {
    expect(() => trials(text)).toThrow(
      `--trials must be a whole number from 1 to 1,000,000,000,000, not "${text}".`,
    );
  },
);

test.each(['6,5,4', '6 5 4', '6;5;4', ' 6, 5 ,4, ', '6\t5\n4;'])('%j is a list', (coins) => {
  expect(read('fortune simulate', { coins }).settings.coins).toEqual([6, 5, 4]);
});

test.each(['6', '6,,4', ',6,5', '6,5,,', '6,x'])('%j is no list of coins', (coins) => {
  expect(() => read('fortune simulate', { coins }).settings).toThrow('--coins must be');
});

test.each(['1,4 4,3', '1,4;4,3;', '(1, 4), (4, 3)', ' 1 , 4  4,3,'])(
  '%j is two points',
  (rival) => {
    expect(read('love play', { rival, turns: '2' }).settings.rival.join(' ')).toBe('1,4 4,3');
  },
);

test.each(['1,4', '1,4 4,5', '1,4 -4,3', '1,4 0.4,3', '1,4 4,3 2'])(
  '%j is not two points of the city',
  (love) => {
    expect(() => read('love play', { love, turns: '2', size: '5' }).settings).toThrow(
      '--love must be',
    );
  },
);

test.each([
  [['2', '4', '5'], 'the sum is 11, not 10'],
  [['-1', '7', '4'], 'negative'],
  [['2.5', '3.5', '4'], 'fractional'],
  [['', '6', '4'], 'not a number'],
  [['٢', '4', '4'], 'not a number'],
  [['6', '4'], 'missing'],
])('team2 with %j plays 3-4-3, and team1 keeps its own', (words, reason) => {
  const texts = { n: '1', team1: joinWords(['0', '0', '10']), team2: joinWords(words) };
  const { settings, notices } = read('football play', texts);
  expect([settings.team1, settings.team2]).toEqual([
    [0, 0, 10],
    [3, 4, 3],
  ]);
  expect(notices.map(problemText)).toEqual([
    expect.stringMatching(`^team2 plays 3-4-3.*${reason}`),
  ]);
});

test.each([
  ['=1+1', "'=1+1"],
  ['@a', "'@a"],
  ['-8', "'-8"],
  ['<b>', '<b>'],
  ['\x1b[2J\x9bK\r', '\\u001b[2J\\u009bK\\u000d'],
  ['a,"b"\nc', '"a,""b""\nc"'],
  ['[\n1,\n2]', '"[\n1,\n2]"'],
])('the seed %j stays text', async (seed, cell) => {
  const result = await runHere('football solve', { seed });
  expect(toCsv(result).endsWith(`,${cell},seedrandom\n`)).toBe(true);
  expect(JSON.parse(toJson(result))).toEqual(documentOf(result));
  expect(toJson(result)).not.toContain('\x9b');
});
