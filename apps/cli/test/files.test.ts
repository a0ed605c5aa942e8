import { createRng } from '@oddsmith/rng';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { json, run } from './run.js';

const folder = mkdtempSync(join(tmpdir(), 'oddsmith-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(bytes) {
  writeFileSync(join(folder, 'a part.json'), bytes);
  return join(folder, 'a part.json');
}

function rubbish() {
  const words = new Uint32Array(250_000);
  createRng(8, 'xoshiro').fill(words);
  return Buffer.from(words.buffer);
}

describe.each([
  ['100 MB of digits', () => Buffer.alloc(1e8, '7')],
  ['100 MB of words', () => Buffer.alloc(1e8, 'x ')],
  ['binary rubbish', rubbish],
])('%s', (_name, make) => {
  test('costs Love no turn, and little memory', () => {
    const input = Buffer.concat([Buffer.from('3\n'), make(), Buffer.from('\n\n1 2\n')]);
    expect(json('love --turns 1', { input, node: ['--max-old-space-size=32'] }).games).toHaveLength(
      1,
    );
  });

  test('is refused as a part', () => {
    expect(run(['merge', saved(make())])).toEqual({
      status: 2,
      out: '',
      err: expect.stringMatching(/^oddsmith: ".*a part.json" is .*\n$/),
    });
  });
});
