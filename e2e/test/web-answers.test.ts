// After an action, what it caused is in view, and nothing that the visitor gave is lost.
import { beforeEach, expect, test } from 'vitest';
import { storeOnly } from './own-page.js';
import {
  eventually,
  field,
  headline,
  isInView,
  open,
  optionsOf,
  page,
  param,
  press,
  rowsOf,
  tab,
  textOf,
  type,
  usePage,
} from './page.js';

usePage();
beforeEach(() => page.setViewportSize({ width: 360, height: 640 }));

const LEAGUE = 'game=league&results=examples/results.csv';
test('a problem stands at its field, a new answer is repeated in view, and the settings can be reset', async () => {
  await open(`${LEAGUE}&trials=200`);
  await type('Group', 'North');
  await eventually(() => textOf('[data-field=group] .error')).toContain('has no group "North"');
  expect(await isInView('[data-field=group] .error')).toBe(true);
  await type('Group', '');
  await type('Seasons', '300');
  await eventually(() => page.locator('.peek').getAttribute('data-text')).toContain(
    'In 300 seasons',
  );
  await press('Reset the settings');
  expect([param('results'), param('trials')]).toEqual([null, null]);
  expect(await textOf('[role=status].notice')).toContain('also cleared “Results”. Bring it back');
});

test('a refusal that is out of sight is repeated in view', async () => {
  await page.setViewportSize({ width: 360, height: 300 });
  await open('view=solve&coins=3,x');
  await eventually(() => page.locator('.peek').getAttribute('data-text')).toContain('3,x');
  expect(await isInView('.peek')).toBe(true);
});

test("a clicked game's odds come into view", async () => {
  await open(`${LEAGUE}&view=solve`);
  await page.locator('tbody a').last().click();
  await eventually(headline).toContain('At home');
  await eventually(() => isInView('h2')).toBe(true);
});

test('lists offer what is accepted, and a bad item or a double click takes no other with it', async () => {
  await open(`${LEAGUE}&view=solve&deduct=Calder=1;Kelby=x;Ashby=2;Farrow=3`);
  await press('Remove Kelby=x');
  await page.getByRole('button', { name: 'Remove Ashby=2' }).dblclick();
  expect(param('deduct')).toBe('Calder=1;Farrow=3');
  await field('Home club of the supposed game').selectOption('Calder Town');
  await eventually(async () => (await rowsOf('The games to come')).length).toBeGreaterThan(1);
  const hosted = (await rowsOf('The games to come')).flatMap(
    ([game]) => /^Calder Town v (.*)/.exec(game)?.[1] ?? [],
  );
  expect(await optionsOf('Away club of the supposed game')).toEqual(['Away…', ...hosted.sort()]);
});

test('a house rule shows on its fold, and chances follow after a player cannot pay', async () => {
  await open('view=play&coins=0,1,6,6&out=cannot-pay&house-rules=4=pay&seed=1&move=1');
  expect([await textOf('#house-rules summary'), await headline()]).toEqual([
    'House rules: 4 is “pay a coin”',
    expect.stringContaining('is out'),
  ]);
  await press('Chances from here');
  await page.getByText('are called Abel, Bert and Carl').waitFor();
});

test('your own game opens with you playing, by buttons', async () => {
  await storeOnly();
  await open('game=own');
  await tab('Play');
  await press('stand');
  await eventually(() => textOf('.story')).toContain('Outcome: bank');
});

test('two settings make a grid, of a figure that can be chosen', async () => {
  await storeOnly();
  await open('game=own&view=solve');
  await page.getByLabel('Example').selectOption('roll-and-keep');
  await page.getByLabel('Values, such as').fill('1..2');
  await field('Its values').fill('1..2');
  await press('Plot');
  await page.locator('figure', { hasText: 'The odds as' }).getByText('Table').click();
  await eventually(async () => (await rowsOf('The odds as roll and keep vary'))[2]?.[2]).toBe(
    '12.222',
  );
  expect(await textOf('.outputs code')).toContain(
    '--vary roll=1..2 --vary keep=1..2 --figure outcome',
  );
});

test('best play has all its rows behind a filter', async () => {
  await storeOnly();
  await open('game=own&view=solve&goal=50&policy=yes');
  await field('Only rows with').fill('0 to 0: second has 19');
  expect((await rowsOf('Best play')).slice(1).map((row) => row[2])).toEqual(['roll']);
  await field('Only rows with').fill('0 to 0 hold');
  const rows = (await rowsOf('Best play')).slice(1).map((row) => row.join());
  expect(rows.length).toBeGreaterThan(0);
  for (const row of rows) expect(row).toMatch(/^0 to 0, .*,hold,/);
});
