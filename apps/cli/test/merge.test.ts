import { gameNamed } from '@oddsmith/catalog';
import { InputError, merge, readPart, toJson } from '@oddsmith/kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runHere } from './host.js';

const run = async (game, texts, host) =>
  toJson(await runHere(`${game} simulate`, { seed: '8', n: '2', ...texts }, host));
const mergeTexts = async (...texts) =>
  merge(texts.map((text, i) => readPart(`part${i}.json`, text, (part) => gameNamed(part.game))));
const fortune = (texts, host) => run('fortune', { trials: '100000', ...texts }, host);
const [first, second] = [await fortune({ shard: '1/2' }), await fortune({ shard: '2/2' })];
const edited = (change, text = second) => JSON.stringify({ ...JSON.parse(text), ...change });

test.each([
  ['fortune', { trials: '1' }],
  ['fortune', { trials: '9000', rng: 'seedrandom', coins: '2,1', lengths: '' }],
  ['love', { trials: '100003', strategy: 'optimal', size: '3', turns: '3' }],
  ['football', { trials: '5003', 'same-squads': '', ratings1: '80-89' }],
])('parts of %s add up to the very bytes of the whole (%#)', async (game, texts) => {
  const parts = await Promise.all(
    ['3/3', '1/3', '2/3'].map((shard) => run(game, { ...texts, shard })),
  );
  expect(toJson(await mergeTexts(...parts))).toBe(await run(game, texts));
});

test('a stopped part counts as far as it got, and is named with the missing ones', async () => {
  const stop = new AbortController();
  const host = { signal: stop.signal, progress: (done) => done > 0 && stop.abort() };
  const part = await fortune({ trials: '1e9', shard: '2/3' }, host);
  expect((await mergeTexts(part)).data).toMatchObject({
    complete: false,
    trials: 32_768,
    outcomes: JSON.parse(part).outcomes,
    missing: [1, 2, 3],
    stopped: [2],
  });
});

test('a setting that a part lacks reads as its default', async () => {
  const older = edited({ coins: undefined, checksum: undefined });
  expect(toJson(await mergeTexts(first, older))).toBe(toJson(await mergeTexts(first, second)));
});

test('without a checksum, counts that do not add up to the trials are still refused', async () => {
  const { tally, trials } = JSON.parse(second);
  const part = readPart('', second, () => gameNamed('fortune'));
  const { outcomes } = (
    await merge([{ ...part, data: { ...part.data, trials, tally: { ...tally, Abel: 1 } } }])
  ).data;
  const forged = edited({ checksum: undefined, tally: { ...tally, Abel: 1 }, outcomes });
  await expect(mergeTexts(forged)).rejects.toThrow('is damaged');
});

test.each([{ seed: '9' }, { coins: [6, 5, 4, 3, 1, 2] }, { shard: { index: 1, count: 2 } }])(
  'a part edited to %j is refused, even alone',
  async (change) => {
    const part = await fortune({ trials: '65536', shard: '2/2' });
    await expect(mergeTexts(edited(change, part))).rejects.toThrow('was edited');
  },
);

test('missing parts are named', async () => {
  expect((await mergeTexts(second)).data).toMatchObject({
    complete: false,
    missing: [1],
    trials: JSON.parse(second).trials,
  });
});

test.each([
  ['repeats part 1/2', first],
  ['is cut short', second.slice(0, 400)],
  ['is damaged', edited({ complete: false })],
  ['is empty', ''],
  ['is not JSON', 'name,count'],
  ['is not a part', await fortune({})],
  ['is from other settings: it has seed "9"', await fortune({ shard: '2/2', seed: '9' })],
  ['is from other settings: it has coins [6,6]', await fortune({ shard: '2/2', coins: '6,6' })],
  ['is from other settings: it has trials 99999', await fortune({ shard: '2/2', trials: '99999' })],
  ['is from other settings: it has shards 3', await fortune({ shard: '2/3' })],
  ['is from model version 2', edited({ model: 2 })],
  ['is from the game "chess", which this command does not know', edited({ game: 'chess' })],
  ['has the field "jokers", which this', edited({ jokers: 2, checksum: '0' })],
  ['has format 2', edited({ format: 2 })],
  ['is damaged', edited({ trials: 5 })],
  ['is damaged', second.replace('"count": ', '"count": 1')],
])('a part that %s is refused by name', async (reason, text) => {
  await expect(mergeTexts(first, text)).rejects.toThrow(`"part1.json" ${reason}`);
});

test('whatever is done to a part, it is read or refused on one line', async () => {
  const fields = fc
    .tuple(fc.constantFrom(...Object.keys(JSON.parse(second))), fc.jsonValue())
    .map(([key, value]) => edited({ [key]: value }));
  const splices = fc
    .tuple(fc.nat(second.length), fc.nat(4), fc.string({ unit: 'binary', maxLength: 3 }))
    .map(([at, cut, put]) => second.slice(0, at) + put + second.slice(at + cut));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fields, splices), async (text) => {
      try {
        expect((await mergeTexts(first, text)).data.outcomes).toEqual(
          (await mergeTexts(first, second)).data.outcomes,
        );
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^"part1.json" .*$/);
      }
    }),
    { numRuns: 600 },
  );
});
