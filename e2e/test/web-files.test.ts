// The views to which a visitor brings something: outputs, results, squads and house rules.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, sh } from './checkout.js';
import { expectTidy } from './layout.js';
import {
  download,
  eventually,
  headline,
  open,
  page,
  param,
  press,
  textOf,
  type,
  usePage,
} from './page.js';

usePage();

const example = (name) => join(ROOT, 'examples', name);
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test.each(['fortune', 'love'])("the example of %s's check is right", async (game) => {
  await open(`game=${game}&view=check`);
  await press('Try an example');
  await eventually(headline).toBe('This output is right, as far as it shows.');
});

test('a pasted output has its wrong line marked and explained', async () => {
  const text = readFileSync(example('outputs/fortune-wrong.txt'), 'utf8');
  const said = await sh(
    './oddsmith fortune check examples/outputs/fortune-wrong.txt || true',
    ROOT,
  );
  const line = Number(/wrong at line (\d+)/.exec(said)[1]);
  await open('view=check');
  await page.getByLabel('Paste what your program printed').fill(text);
  await press('Check it');
  await eventually(headline).toBe(`This output is wrong at line ${line}.`);
  expect(await textOf('mark')).toContain(text.split('\n')[line - 1]);
  expect(await textOf('mark b')).toContain('one mistake');
  await expectTidy();
});

test('many outputs give a table and its CSV, and their names stay text', async () => {
  await open('game=love&view=check');
  await page
    .locator('#outputs')
    .setInputFiles([
      file('<b>.txt', readFileSync(example('outputs/love.txt'))),
      file('other.txt', 'hello'),
    ]);
  await eventually(headline).toBe('2 outputs: 1 right, 0 wrong, 1 unreadable.');
  expect(await textOf('tbody th')).toBe('<b>.txt');
  expect(await download(page.locator('.output'), 'CSV')).toMatch(
    /\n<b>.txt,pass,[^]*\nother.txt,unreadable,/,
  );
  await expectTidy();
});

test('a league takes a results file, the same file changed, and refuses a bad one beside it', async () => {
  await open('game=league&view=solve&teams=');
  const choose = (rows) =>
    page
      .getByLabel('Results', { exact: true })
      .setInputFiles(file('mine.csv', `home;away;score\n${rows}`));
  await choose('A;B;2-1\nB;C;0-0\n');
  await eventually(headline).toBe('4 games still to play.');
  await choose('A;B;2-1\nB;C;0-0\nC;A;1-3\n');
  await eventually(headline).toBe('3 games still to play.');
  await choose('A;B;02-Jan\n');
  await eventually(() => textOf('.error')).toContain('line 2, column score');
  await page.reload();
  await eventually(() => textOf('.error')).toContain('a link carries no files');
});

test('football takes a squad file', async () => {
  await open('game=football&view=solve');
  await page.getByLabel('Squads', { exact: true }).setInputFiles(example('squads.csv'));
  await type('Club 1', 'kelby');
  await type('Club 2', 'Ashby');
  await eventually(headline).toMatch(/^Kelby Town wins.*Ashby Rovers/);
});

test("a field's effect is chosen on the board, and the chances follow from any move", async () => {
  await open('view=play&coins=3,2,2&move=3');
  await page.getByText('House rules').click();
  await page.getByLabel('The effect of a 4').selectOption('pay');
  expect([param('house-rules'), await textOf('.board .field-4 .hint')]).toEqual([
    '4=pay',
    'pay a coin',
  ]);
  await page.getByLabel('The effect of a 4').selectOption('nothing');
  for (let i = 0; i < 2; i++) await press('Step');
  await press('Chances from here');
  const simulated = parseFloat(
    await page.locator('figure svg text', { hasText: /\d%$/ }).last().textContent(),
  );
  await expectTidy();
  await page.getByText('Solve this position exactly').click();
  await eventually(headline).toMatch(/^Carl wins with a chance/);
  expect(param('next')).toBe('Carl');
  expect(Math.abs(parseFloat(/[\d.]+%/.exec(await headline())[0]) - simulated)).toBeLessThan(1);
});
