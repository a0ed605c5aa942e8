import { createRng } from '@oddsmith/rng';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { json, run } from './run.js';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const folder = mkdtempSync(join(tmpdir(), 'oddsmith-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(bytes) {
  writeFileSync(join(folder, 'a part.json'), bytes);
  return join(folder, 'a part.json');
}

// Fixtures are files that a released version wrote. They are only ever added to.
test.each(readdirSync(FIXTURES))('the parts saved in %s still merge to their whole', (name) => {
  const inside = (file) => join(FIXTURES, name, file);
  expect(json(['merge', inside('2.json'), inside('1.json')])).toMatchObject(
    JSON.parse(readFileSync(inside('whole.json'), 'utf8')),
  );
});

test('a merge with parts missing says which, and succeeds', () => {
  const part = saved(run('love simulate --seed 8 --shard 2/5 --format json').out);
  const { status, out, err } = run(['merge', part, '--format', 'json']);
  expect([status, JSON.parse(out).complete, err]).toEqual([
    0,
    false,
    expect.stringContaining('Missing parts: 1, 3-5.'),
  ]);
});

test('merge expands a pattern that the shell has not', () => {
  const cwd = join(FIXTURES, 'format-1-love');
  expect(json('merge [12]*.json', { cwd })).toEqual(json('merge 1.json 2.json', { cwd }));
});

const utf16 = (text) => Buffer.from(text.replaceAll('\n', '\r\n'), 'utf16le');

describe.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['no final newline', (text) => text.trimEnd()],
  ['UTF-16 as PowerShell writes it', (text) => utf16(`\ufeff${text}`)],
  ['UTF-16 without a mark', utf16],
  ['big-endian UTF-16', (text) => utf16(`\ufeff${text}`).swap16()],
])('%s', (_name, save) => {
  test("is read as Love's input", () => {
    const { games } = json('love --turns 1', { input: save('3\n1 2\n') });
    expect([games[0].size, games[0].turns[0].player]).toEqual([3, [1, 2]]);
  });

  test('is read as a part', () => {
    const part = readFileSync(join(FIXTURES, 'format-1-love', '1.json'), 'utf8');
    expect(json(['merge', saved(save(part))]).outcomes).toEqual(JSON.parse(part).outcomes);
  });
});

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
