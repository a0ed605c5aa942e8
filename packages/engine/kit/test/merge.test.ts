import { SAVINGS } from './support/savings.js';
import { InputError, merge, readPart, toJson } from '@oddsmith/kit';
import fc from 'fast-check';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { json, raffle, run, runHere } from './raffle.js';
import { scratch } from './support/terminal.js';

const { cwd, save } = scratch();
const mergeTexts = async (...texts) =>
  merge(
    texts.map((text, i) =>
      readPart(`part${i}.json`, text, (part) => (part.game === 'raffle' ? raffle : undefined)),
    ),
  );
const partOf = async (texts, host) =>
  toJson(await runHere('raffle simulate', { seed: '8', trials: '2000', ...texts }, host));
const [first, second] = [await partOf({ shard: '1/2' }), await partOf({ shard: '2/2' })];
const edited = (change, text = second) => JSON.stringify({ ...JSON.parse(text), ...change });

test.each([{ trials: '1' }, { trials: '9000', rng: 'seedrandom', tickets: '2,1', lengths: '' }])(
  'parts of %j add up to the very bytes of the whole',
  async (texts) => {
    const parts = await Promise.all(
      ['3/3', '1/3', '2/3'].map((shard) => partOf({ ...texts, shard })),
    );
    expect(toJson(await mergeTexts(...parts))).toBe(await partOf(texts));
  },
);

test('a stopped part counts as far as it got, and is named with the missing ones', async () => {
  const stop = new AbortController();
  const host = { signal: stop.signal, progress: (done) => done > 0 && stop.abort() };
  const part = await partOf({ trials: '1e9', shard: '2/3' }, host);
  expect((await mergeTexts(part)).data).toMatchObject({
    complete: false,
    trials: 500,
    outcomes: JSON.parse(part).outcomes,
    missing: [1, 2, 3],
    stopped: [2],
  });
});

test('a setting that a part lacks reads as its default', async () => {
  const older = edited({ tickets: undefined, checksum: undefined });
  expect(toJson(await mergeTexts(first, older))).toBe(toJson(await mergeTexts(first, second)));
});

test('without a checksum, counts that do not add up to the trials are still refused', async () => {
  const { tally, trials } = JSON.parse(second);
  const part = readPart('', second, () => raffle);
  const { outcomes } = (
    await merge([{ ...part, data: { ...part.data, trials, tally: { ...tally, A: 1 } } }])
  ).data;
  const forged = edited({ checksum: undefined, tally: { ...tally, A: 1 }, outcomes });
  await expect(mergeTexts(forged)).rejects.toThrow('is damaged');
});

test.each([{ seed: '9' }, { tickets: [3, 1, 2] }, { shard: { index: 1, count: 2 } }])(
  'a part edited to %j is refused, even alone',
  async (change) => {
    const part = await partOf({ trials: '1000', shard: '2/2' });
    await expect(mergeTexts(edited(change, part))).rejects.toThrow('was edited');
  },
);

/** The raffle as a later version has it, with its model raised and any other `changes`. */
function laterRaffle(changes) {
  const { simulate } = raffle.verbs;
  const create = (settings) => ({ ...simulate.trials.create(settings), model: 3, ...changes });
  return {
    ...raffle,
    verbs: { simulate: { ...simulate, trials: { ...simulate.trials, create } } },
  };
}

test("an earlier model's parts merge with each other, and with no others", async () => {
  const [one, two] = [first, second].map((text) => readPart('old', text, () => laterRaffle()));
  expect(toJson(await merge([one, two]))).toBe(await partOf({}));
  const later = readPart('new', edited({ model: 3, checksum: undefined }), () => laterRaffle());
  await expect(merge([one, later])).rejects.toThrow('"new" has model 3, and "old" has 1');
});

test.each([{ blockSize: 300 }, { summarize: () => ({ means: { draws: 0 } }) }])(
  "an earlier model's part is refused if it was counted in another way (%#)",
  (changes) => {
    expect(() => readPart('old', first, () => laterRaffle(changes))).toThrow(
      'is from model version 1; this version has model 3 and cannot read it',
    );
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
  ['is not a part', await partOf({})],
  ['is from other settings: it has seed "9"', await partOf({ shard: '2/2', seed: '9' })],
  ['is from other settings: it has tickets [6,6]', await partOf({ shard: '2/2', tickets: '6,6' })],
  ['is from other settings: it has trials 1999', await partOf({ shard: '2/2', trials: '1999' })],
  ['is from other settings: it has shards 3', await partOf({ shard: '2/3' })],
  ['is from model version 2', edited({ model: 2, checksum: undefined })],
  ['is from model version 0', edited({ model: 0, checksum: undefined })],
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

test('a merge with parts missing says which, and succeeds', async () => {
  const part = save('a part.json', await partOf({ shard: '2/5' }));
  const { status, out, err } = await run(['merge', join(cwd, part), '--format', 'json']);
  expect([status, JSON.parse(out).complete, err]).toEqual([
    0,
    false,
    expect.stringContaining('Missing parts: 1, 3-5.'),
  ]);
});

test('merge expands a pattern that the shell has not', async () => {
  save('1.json', first);
  save('2.json', second);
  expect(await json('merge [12]*.json', { cwd })).toEqual(JSON.parse(await partOf({})));
});

test('merge takes the JSON files of a folder, and refuses a folder without any', async () => {
  const folder = join(cwd, 'parts');
  save('parts/log.txt', 'done');
  expect((await run(['merge', folder])).err).toContain('is a folder with no JSON files');
  save('parts/1.json', first);
  save('parts/2.json', second);
  expect(await json(['merge', folder])).toEqual(JSON.parse(await partOf({})));
});

test.each(Object.entries(SAVINGS))('a part with %s is read', async (_name, saved) => {
  const { outcomes } = await json(['merge', save('saved.json', saved(first))], { cwd });
  expect(outcomes).toEqual(JSON.parse(first).outcomes);
});
