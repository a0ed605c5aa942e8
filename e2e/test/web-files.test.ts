// The views to which a visitor brings something: outputs, results, squads and house rules.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, scratch, sh } from './checkout.js';
import { expectTidy } from './layout.js';
import {
  download,
  drop,
  field,
  file,
  rowsOf,
  tab,
  valueOf,
  eventually,
  headline,
  open,
  page,
  param,
  press,
  textOf,
  usePage,
} from './page.js';

usePage();

const folder = scratch();
const example = (name) => join(ROOT, 'examples', name);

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

test('a league takes a results file, the same file changed, and refuses a bad one in place of the result', async () => {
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
  await eventually(() => textOf('.refusal')).toContain('line 2, column score');
  await page.reload();
  await eventually(() => textOf('.refusal')).toContain('a link carries no files');
  expect(await textOf('.drop')).toBe('mine.csv (missing)');
});

test("Check has settings of its own, and each game's keeps its own paste", async () => {
  await open('view=simulate&coins=3,2&house-rules=4=pay&trials=100');
  await tab('Check');
  await press('Try an example');
  await eventually(headline).toBe('This output is right, as far as it shows.');
  const box = page.getByLabel('Paste what your program printed');
  await box.fill(readFileSync(example('outputs/fortune.txt'), 'utf8'));
  expect(await headline()).toBe('Does your own program follow the rules?');
  await press('Check it');
  await tab('Love Triangle');
  expect(await box.inputValue()).toBe('');
  await box.fill('hello');
  await press('Check it');
  await eventually(headline).toBe('This output is unreadable.');
  await tab('House of Fortune');
  await eventually(headline).toBe('This output is right, as far as it shows.');
  expect(await box.inputValue()).toContain('Abel');
  await box.pressSequentially('more');
  expect([await headline(), await page.locator('textarea:focus').count()]).toEqual([
    'Does your own program follow the rules?',
    1,
  ]);
  await tab('Simulate');
  expect([param('coins'), param('house-rules')]).toEqual(['3,2', '4=pay']);
});

test('drops add up, a folder is read, and a file that changes afterwards spoils nothing', async () => {
  const [one, other] = [folder('ann'), folder('class')];
  cpSync(example('outputs/fortune.txt'), join(one, 'out.txt'));
  cpSync(example('outputs/fortune-wrong.txt'), join(other, 'bob', 'out.txt'));
  writeFileSync(join(other, '.DS_Store'), 'x');
  await open('view=check');
  await drop(join(one, 'out.txt'));
  await eventually(headline).toContain('right');
  writeFileSync(join(one, 'out.txt'), 'changed');
  await drop(other);
  await eventually(headline).toBe('2 outputs: 1 right, 1 wrong, 0 unreadable.');
  await drop(join(one, 'out.txt'));
  await eventually(headline).toBe('3 outputs: 1 right, 1 wrong, 1 unreadable.');
  const [head, ...rows] = await rowsOf('The marks');
  expect(rows.map((row) => [row[0], row[head.indexOf('Moves')]])).toEqual([
    ['out.txt', '✓'],
    ['class/bob/out.txt', '✗'],
    ['out (2).txt', '–'],
  ]);
  expect(await textOf('h3')).toBe('The marks');
  await page.setViewportSize({ width: 360, height: 640 });
  const verdict = await page.getByRole('cell', { name: 'wrong at line 45' }).boundingBox();
  expect(verdict.x + verdict.width).toBeLessThan(350);
});

test("a checker's advice names the field", async () => {
  await open('view=check');
  const text = readFileSync(example('outputs/fortune.txt'), 'utf8');
  await page
    .locator('#outputs')
    .setInputFiles(file('a.txt', text.replace(/Abel|Bert|Carl|Dirk|Erni|Fred/g, 'Zed')));
  expect(await textOf('.report')).toContain('give them with “Other names”');
});

test("football's clubs are chosen from the squads, and go with them", async () => {
  await open('game=football&view=solve');
  await drop(example('squads.csv'));
  expect(await textOf('.refusal')).toContain('Name two clubs with “Club 1” and “Club 2”');
  await field('Club 1').selectOption('Kelby Town');
  await field('Club 2').selectOption('Ashby Rovers');
  await eventually(headline).toMatch(/^Kelby Town wins.*Ashby Rovers/);
  await field('Club 2').selectOption('Kelby Town');
  await eventually(headline).toContain('Kelby Town (2)');
  const bars = page.locator('figure.main rect');
  await eventually(() =>
    bars.evaluateAll((all) => new Set(all.map((bar) => bar.getAttribute('y'))).size),
  ).toBe(3);
  await tab('Play');
  await eventually(() => page.getByText('Overall ratings are stretched').count()).toBe(1);
  await press('Remove the squads');
  await eventually(headline).not.toContain('Kelby Town');
  expect([await valueOf('Club 1'), await page.locator('.error, .refusal').count()]).toEqual([
    '',
    0,
  ]);
});

test('a league takes history, a deduction and a supposed result, and gives one game with its scores', async () => {
  const cwd = folder('league');
  cpSync(example('results.csv'), join(cwd, 'now.csv'));
  writeFileSync(
    join(cwd, 'before.csv'),
    readFileSync(example('results.csv'), 'utf8').replace(
      /\/20(\d\d)/g,
      (_, year) => `/20${year - 1}`,
    ),
  );
  await open('game=league&trials=200');
  await drop(join(cwd, 'now.csv'));
  await field('History').setInputFiles(join(cwd, 'before.csv'));
  await eventually(() => textOf('.note')).toContain('Knowing 1 earlier season');
  await field('Club that loses points').selectOption('Ashby Rovers');
  await field('Points').fill('5');
  await press('Deduct');
  await field('Home club of the supposed game').selectOption('Calder Town');
  await field('Away club of the supposed game').selectOption('Ashby Rovers');
  await press('Suppose');
  const points = async () =>
    Object.fromEntries(
      (await rowsOf('The table, and how it may end')).map((row) => [row[0], row[5]]),
    );
  await eventually(points).toMatchObject({ 'Calder Town': '19', 'Ashby Rovers': '8' });
  await press('Remove Ashby Rovers=5');
  await eventually(points).toMatchObject({ 'Calder Town': '19', 'Ashby Rovers': '13' });

  await tab('Solve');
  await field('Home club').selectOption('Kelby Town');
  await field('Away club').selectOption('Calder Town');
  await eventually(headline).toMatch(/^At home, Kelby Town wins/);
  const command = (await textOf('code')).replace('oddsmith', `"${ROOT}/oddsmith"`);
  const { scorelines } = JSON.parse(await sh(`${command} --format json`, cwd));
  await page.getByText('Table', { exact: true }).click();
  await eventually(async () => (await rowsOf('The chance of each scoreline'))[1]?.[3]).toBe(
    (100 * scorelines.find(({ goals }) => goals.join() === '0,2').probability).toFixed(1),
  );
  await expectTidy();
});

test("a league's notices are folded, with the warnings first and in the page's words", async () => {
  await open('game=league&view=solve&squads=examples/squads.csv');
  const rows = readFileSync(example('results.csv'), 'utf8').replace(
    /(?<=Kelby Town[^]*)Kelby Town/,
    'Kelby Twon',
  );
  await field('Results').setInputFiles(file('--teams.csv', rows));
  await eventually(() => textOf('.headline .notice')).toMatch(/set “Alias” to “Kelby/);
  expect(await page.locator('.notice:visible').count()).toBe(2);
  const all = (await page.locator('.notice').allTextContents()).join(' ');
  expect([...new Set(all.match(/--\w+/g))]).toEqual(['--teams']);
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
  await press('Solve this position exactly');
  await eventually(async () => await textOf('figure .key')).toContain('Exact');
  const exact = await page.locator('figure svg text', { hasText: /\d%$/ }).last().textContent();
  expect(Math.abs(parseFloat(exact) - simulated)).toBeLessThan(1);
  const command = await textOf('code');
  expect(command).toMatch(/^oddsmith fortune solve .*--next Carl/);
  const { outcomes } = JSON.parse(await sh(`./${command} --format json`, ROOT));
  expect(exact).toBe(`${(100 * outcomes[2].probability).toFixed(2)}%`);
  expect(new URL(page.url()).searchParams.get('coins')).toBe('3,2,2');
  await page.getByText('The rules', { exact: true }).click();
  await page.getByLabel('The effect of a 4').selectOption('pay');
  await field('A player is out').selectOption('cannot-pay');
  expect(await textOf('.rules ul')).toMatch(
    /A 4: the player gives a coin to the house.*With no coins you are still in/,
  );
});

test.each([
  ['coins=9,9,9,9,9,9', 'later in a game when fewer coins are left'],
  [
    'coins=1000,1000&board=7,7,7,7&house-rules=7=pile,6=king,8=king,5=king&move=3&seed=1',
    'more than 1,000 coins',
  ],
])('the chances from %s say what cannot be done', async (query, words) => {
  await open(`view=play&${query}`);
  await press('Chances from here');
  await page.getByText(words).waitFor();
  expect(await page.getByText('Solve this position exactly').count()).toBe(0);
});
