import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { requireBundle, saveCodeCache } from '../src/code-cache.js';

const folder = mkdtempSync(join(tmpdir(), 'code-cache-'));
afterAll(() => rmSync(folder, { recursive: true }));

function bundle(name, code) {
  const file = join(folder, name);
  writeFileSync(file, code);
  saveCodeCache(file);
  return file;
}

test("a bundle requires Node's modules and its neighbours, each of which runs once", () => {
  bundle('part.js', 'exports.name = "würfel"; // a comment on the last line');
  const code = `module.exports = [require('./part.js'), require('./part.js'), require('node:path').basename(__filename)];`;
  const [first, second, name] = requireBundle(bundle('main.js', code));
  expect([first, name]).toEqual([{ name: 'würfel' }, 'main.js']);
  expect(second).toBe(first);
});

test('a cache from another version of Node changes nothing', () => {
  const file = bundle('other.js', 'module.exports = 6 * 7;');
  const cache = readFileSync(`${file}.cache`);
  // The second word of V8's header is a hash of its version.
  cache[4] ^= 1;
  writeFileSync(`${file}.cache`, cache);
  expect(requireBundle(file)).toBe(42);
});
