import { fileName } from '@oddsmith/kit';
import { expect, test } from 'vitest';
import { filesFor, folderOf, keepFiles, swapFiles } from './dropped.js';

const saved = (path, text, lastModified = 1) => ({
  path,
  file: new File([text], path, { lastModified }),
});
const verb = { settings: { results: { kind: fileName }, history: { kind: fileName } } };
const textOf = async (game, settings, name) => {
  const { bytes } = await filesFor({ game: { name: game }, verb, settings }).read(name, 99);
  return new TextDecoder().decode(bytes);
};

test("two students' equal files stay two, and one file given twice stays one", async () => {
  const folder = folderOf('class', 'FILE');
  const own = await keepFiles(folder, [saved('out.txt', 'same', 1)]);
  expect(await keepFiles(folder, [saved('out.txt', 'same', 1)], { own })).toEqual(['out.txt']);
  expect(await keepFiles(folder, [saved('out.txt', 'same', 2)], { own })).toEqual(['out (2).txt']);
  expect(await keepFiles(folder, [saved('a.txt', 'same'), saved('a.txt', 'same')])).toEqual([
    'a.txt',
    'a (2).txt',
  ]);
});

test('a file is read only for the game and the field that it was given to', async () => {
  await keepFiles(folderOf('one', 'history'), [saved('E0.csv', 'old')]);
  await keepFiles(folderOf('two', 'history'), [saved('E0.csv', 'other')]);
  expect(await textOf('one', { history: ['E0.csv'] }, 'E0.csv')).toBe('old');
  await expect(textOf('one', { results: 'E0.csv' }, 'E0.csv')).rejects.toThrow('is not here');
  await expect(textOf('one', { results: 'E0.csv', history: ['E0.csv'] }, 'E0.csv')).rejects.toThrow(
    'is named in two fields',
  );
});

test("after a reload, a file takes its own field's missing name, and never another field's", async () => {
  const taken = { own: ['E0 (2).csv'], others: ['E0.csv'] };
  expect(await keepFiles(folderOf('reloaded', 'history'), [saved('E0.csv', 'old')], taken)).toEqual(
    ['E0 (2).csv'],
  );
});

test('a corrected file can take the place of another', async () => {
  const folder = folderOf('swapped', 'results');
  swapFiles(folder, ...(await keepFiles(folder, [saved('a', 'wrong'), saved('a', 'right')])));
  expect(await textOf('swapped', { results: 'a' }, 'a')).toBe('right');
  expect(await textOf('swapped', { results: 'a (2)' }, 'a (2)')).toBe('wrong');
});
