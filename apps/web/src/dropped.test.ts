import { expect, test } from 'vitest';
import { DROPPED, holdFiles, keepFiles, replaceFile } from './dropped.js';

const saved = (path, text, lastModified) => ({
  path,
  file: new File([text], path, { lastModified }),
});
const textOf = async (name) => new TextDecoder().decode((await DROPPED.read(name, 99)).bytes);

test("two students' equal files stay two, and one file given twice stays one", async () => {
  holdFiles('class', await keepFiles([saved('out.txt', 'same', 1)]));
  expect(await keepFiles([saved('out.txt', 'same', 1)])).toEqual(['out.txt']);
  expect(await keepFiles([saved('out.txt', 'same', 2)])).toEqual(['out (2).txt']);
  expect(await keepFiles([saved('a.txt', 'same', 1), saved('a.txt', 'same', 1)])).toEqual([
    'a.txt',
    'a (2).txt',
  ]);
});

test('a removed file frees its name, and a mended one can take the place of another', async () => {
  holdFiles('history', await keepFiles([saved('E0.csv', 'old', 1)]));
  holdFiles('history', []);
  holdFiles('history', await keepFiles([saved('E0.csv', 'new', 2)]));
  expect(await textOf('E0.csv')).toBe('new');
  replaceFile('E0.csv', ...(await keepFiles([saved('E0.csv', 'mended', 3)])));
  expect(await textOf('E0.csv')).toBe('mended');
});
