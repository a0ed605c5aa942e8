import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  InputError,
  merge,
  readEffort,
  readFootballSimulate,
  readFortuneSimulate,
  readLoveSimulate,
  readPart,
  simulate,
  toJson,
} from './index.js';

async function run(read, flags) {
  const input = { flags: { seed: '8', ...flags }, words: ['2'], notify() {} };
  const request = read(input);
  return toJson((await simulate({ request }, readEffort(input, request, 1), {})).result);
}

const mergeTexts = (...texts) => merge(texts.map((text, i) => readPart(`part${i}.json`, text)));
const fortune = (flags) => run(readFortuneSimulate, { trials: '100000', ...flags });
const [first, second] = [await fortune({ shard: '1/2' }), await fortune({ shard: '2/2' })];
const edited = (change) => JSON.stringify({ ...JSON.parse(second), ...change });

test.each([
  [readFortuneSimulate, { trials: '1000003' }],
  [readFortuneSimulate, { trials: '1' }],
  [readFortuneSimulate, { trials: '9000', rng: 'seedrandom', coins: '2,1' }],
  [readLoveSimulate, { trials: '100003', strategy: 'random' }],
  [readLoveSimulate, { trials: '100003', strategy: 'optimal', size: '3', turns: '3' }],
  [readFootballSimulate, { trials: '5003', 'same-squads': '', ratings1: '80-89' }],
])('parts add up to the very bytes of the whole (%#)', async (read, flags) => {
  const parts = await Promise.all(
    ['3/3', '1/3', '2/3'].map((shard) => run(read, { ...flags, shard })),
  );
  expect(toJson(mergeTexts(...parts))).toBe(await run(read, flags));
});

test('missing parts are named', () => {
  expect(mergeTexts(second)).toMatchObject({
    complete: false,
    missing: [1],
    trials: JSON.parse(second).trials,
  });
});

test.each([
  ['repeats part 1/2', first],
  ['is cut short', second.slice(0, 400)],
  ['is cut short', edited({ complete: false })],
  ['is empty', ''],
  ['is not JSON', 'name,count'],
  ['is not a part', await fortune({})],
  ['is from other settings: it has seed "9"', await fortune({ shard: '2/2', seed: '9' })],
  ['is from other settings: it has coins [6,6]', await fortune({ shard: '2/2', coins: '6,6' })],
  ['is from other settings: it has trials 99999', await fortune({ shard: '2/2', trials: '99999' })],
  ['is from other settings: it has shards 3', await fortune({ shard: '2/3' })],
  ['is from model version 2', edited({ model: 2 })],
  ['has format 2', edited({ format: 2 })],
  ['is damaged', edited({ trials: 5 })],
  ['is damaged', second.replace('"count": ', '"count": 1')],
])('a part that %s is refused by name', (reason, text) => {
  expect(() => mergeTexts(first, text)).toThrow(`"part1.json" ${reason}`);
});

test('whatever is done to a part, it is read or refused on one line', () => {
  const fields = fc
    .tuple(fc.constantFrom(...Object.keys(JSON.parse(second))), fc.jsonValue())
    .map(([key, value]) => edited({ [key]: value }));
  const splices = fc
    .tuple(fc.nat(second.length), fc.nat(4), fc.string({ unit: 'binary', maxLength: 3 }))
    .map(([at, cut, put]) => second.slice(0, at) + put + second.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(fields, splices), (text) => {
      try {
        expect(mergeTexts(first, text).outcomes).toEqual(mergeTexts(first, second).outcomes);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^"part1.json" .*$/);
      }
    }),
    { numRuns: 600 },
  );
});
