// The page keeps what the visitor did, explains itself, and does not mislead.
import { expect, test } from 'vitest';
import {
  eventually,
  field,
  optionsOf,
  valueOf,
  headline,
  open,
  page,
  param,
  press,
  site,
  tab,
  textOf,
  type,
  usePage,
} from './page.js';

usePage();

test.each([
  ['fortune', '3, 5, 6, 8, 9, 10 or 11'],
  ['love', 'straight'],
  ['football', 'attackers, midfielders and defenders'],
  ['league', 'home and away'],
])('the rules of %s are one click away', async (game, words) => {
  await open(`game=${game}&view=play`);
  await page.getByText('The rules', { exact: true }).click();
  expect(await page.locator('.rules ul').innerText()).toContain(words);
});

test('settings stay between views and between games', async () => {
  await open('view=play&coins=3,3,3,3&trials=500&rng=msvc');
  for (const name of ['Simulate', 'Love Triangle', 'House of Fortune']) await tab(name);
  await eventually(headline).toMatch(/^In 500 games/);
  expect([await valueOf('Dirk'), await valueOf('Generator')]).toEqual(['3', 'msvc']);
});

test('a match of Love outlasts the lit tab, a visit to Solve and the same size typed again', async () => {
  await open('game=love&view=play&seed=5&moves=2,2+1,1');
  for (const name of ['Play', 'Love Triangle', 'Solve', 'Play']) await tab(name);
  await type('Size of the city', '05');
  expect([await headline(), param('seed')]).toEqual(['Turn 3 of 5: pick a point.', '5']);
});

test('a pause in typing keeps the result and the history', async () => {
  await open('game=football&view=solve');
  const before = [await headline(), await page.evaluate('history.length')];
  await page.getByLabel('Team 1', { exact: true }).fill('4-4');
  await page.waitForTimeout(800);
  expect([await headline(), await page.evaluate('history.length')]).toEqual(before);
  expect([await valueOf('Team 1'), await page.locator('.error').count()]).toEqual(['4-4', 0]);
});

test('Back ends a run of steps, and is not undone by it', async () => {
  await open('view=play&seed=3');
  await press('New seed');
  await press('Run');
  await page.goBack();
  await page.waitForTimeout(800);
  expect([param('seed'), param('move')]).toEqual(['3', null]);
});

test('a double click plays one turn', async () => {
  await open('game=love&view=play');
  await page.getByRole('button', { name: 'x 0, y 0' }).dblclick();
  expect(param('moves')).toBe('0,0');
});

test('a stopped run stays stopped, and says that it is only a part', async () => {
  await page.goto(`${site}?trials=1e12`);
  await eventually(headline).toMatch(/^In /);
  await page.getByRole('button', { name: 'Stop' }).dblclick();
  await page.waitForSelector('[data-status=stopped]');
  await tab('Play');
  await page.goBack();
  await page.waitForSelector('[data-status=stopped]');
  expect(await textOf('.outputs')).toContain('only a part of that run');
});

test('progress is that of the slowest work', async () => {
  await page.goto(`${site}?view=solve&coins=2,1&trials=1e12`);
  await eventually(headline).toMatch(/wins with a chance/);
  expect(await textOf('.status span')).toBe('0%');
  await press('Stop');
});

test('level players are not given a leader', async () => {
  await open('view=play&rounds=2&move=99');
  expect(await headline()).toMatch(/ and \w+ are level/);
});

test('Simulate with the same squads has the clubs of Solve', async () => {
  await open('game=football&view=solve&trials=100');
  const club = /^(.*?) wins/.exec(await headline())[1];
  await tab('Simulate');
  await eventually(() => textOf('figure .hint')).toContain('new squads');
  await page.getByLabel('The same squads every time').check();
  await eventually(() => textOf('figure .hint')).toContain(club);
});

test('the command has the hint and the whole seed, and the box agrees with the link', async () => {
  await open('game=love&view=play&hint=YES&seed=a++b');
  expect(await page.locator('code').innerText()).toMatch(/--hint.*'a {2}b'/s);
  expect(await page.getByLabel('Show the chance of winning by point').isChecked()).toBe(true);
});

test("Football's Play tells the staff and the standing, and nothing of days to come", async () => {
  await open('game=football&view=play&n=4');
  expect(await headline()).toMatch(/^Day 1, game 1 of 4/);
  const titles = await page.locator('h3').allTextContents();
  expect(titles.join()).toMatch(/The standing.*staff and players/);
  const results = page.locator('.card', { hasText: 'Results so far' }).locator('tbody tr');
  expect(await results.count()).toBe(1);
  await press('End');
  await eventually(() => results.count()).toBe(4);
});

test('a click on the map tries a formation', async () => {
  await open('game=football&view=solve');
  await page.locator('figure', { hasText: 'All 66' }).locator('.cells rect').first().click();
  expect(await valueOf('Team 1')).toBe('0-0-10');
});

test('an error marks its own seat, and every bad field has one', async () => {
  await open('view=simulate&trials=100');
  await type('Carl', '');
  expect(await page.locator('[aria-invalid=true]').count()).toBe(1);
  await type('Carl', '1,000');
  await eventually(() => param('coins')).toBe('6,5,1000,3,2,1');
  await open('game=love&view=solve&size=31');
  await page.waitForSelector('[data-field=size] .error');
  await open('game=love&size=0&trials=0');
  expect(await page.locator('.error').count()).toBe(2);
});

test.each([
  'view=play&move=abc',
  'game=football&view=play&day=0',
  'game=love&view=play&moves=2,2+1',
])('%s opens at the nearest good place', async (query) => {
  await open(query);
  expect(await page.locator('.error').count()).toBe(0);
});

test('the banner for an unknown game clears', async () => {
  await open('game=chess&trials=1');
  expect([await textOf('.error'), await headline()]).toEqual([
    expect.stringContaining('chess'),
    expect.stringMatching(/^In 1 game,/),
  ]);
  await tab('Play');
  expect(await page.locator('.error').count()).toBe(0);
});

test.each(['view=play', 'game=football&view=play', 'game=league&view=play&teams=5'])(
  'on a phone, Step stays put and targets are large in %s',
  async (query) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open(query);
    const step = page.getByRole('button', { name: 'Step' });
    const before = await step.boundingBox();
    for (let i = 0; i < 4; i++) await step.click();
    expect(await step.boundingBox()).toEqual(before);
    const heights = await page
      .locator('button:visible, nav a, select:visible')
      .evaluateAll((all) => all.map((one) => one.offsetHeight));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
  },
);

test('the keyboard keeps its place, and the headline is a live region', async () => {
  await open('game=love&view=play&turns=1&moves=2,2');
  await press('Play again');
  expect(await page.locator('.city :focus').count()).toBe(1);
  await open('view=play&coins=1,1,1');
  await press('Remove one');
  expect([await textOf(':focus'), await page.locator('[aria-live] h2').count()]).toEqual([
    'Remove one',
    1,
  ]);
});

test('a change that ends a match of Love says so, and can be undone', async () => {
  await open('game=love&view=play&seed=5&moves=2,2+1,1');
  await tab('Solve');
  await type('Size of the city', '3');
  await tab('Bring it back');
  await eventually(headline).toBe('Turn 3 of 5: pick a point.');
  await press('New seed');
  await tab('Bring it back');
  expect([param('moves'), param('seed'), await valueOf('Size of the city')]).toEqual([
    '2,2 1,1',
    '5',
    '5',
  ]);
});

test('a bad seat or field keeps no other edit waiting, and the result says so', async () => {
  await open('view=simulate&trials=100');
  await type('Carl', 'x');
  await type('Abel', '9');
  await eventually(() => param('coins')).toBe('9,5,4,3,2,1');
  expect(await textOf('.error')).toContain('The result still has 4.');
  await type('On the board', '13');
  await type('Games', '200');
  await eventually(headline).toMatch(/^In 200 games/);
  expect(await textOf('.headline .notice')).toMatch(
    /last good settings. Carl's coins must .* On the board must be/,
  );
  expect(await valueOf('On the board')).toBe('13');
});

test("Solve's bars are as long as their exact labels say", async () => {
  await open('view=solve&coins=3,1&trials=3');
  const widths = () =>
    page.locator('figure rect').evaluateAll((all) => all.map((bar) => bar.width.baseVal.value));
  await eventually(async () => (await widths()).length).toBe(2);
  const [abel, bert] = await widths();
  expect((100 * bert) / (abel + bert)).toBeCloseTo(
    parseFloat(/[\d.]+%/.exec(await headline())[0]),
    0,
  );
});

test('who rolls first is chosen from the seats', async () => {
  await open('view=play&coins=2,2,2');
  expect(await optionsOf('Rolls first')).toEqual(['(first seat)', 'Abel', 'Bert', 'Carl']);
  await field('Rolls first').selectOption('Carl');
  await eventually(headline).toBe('Carl rolls first.');
  await press('Remove one');
  await eventually(headline).toBe('Abel rolls first.');
});

test.each(['fortune', 'love', 'football', 'league', 'own'])(
  'every field of %s has a hint, and none names a flag',
  async (game) => {
    await open(`game=${game}&view=play&trials=10&coins=2,1&teams=3&goal=5`);
    for (const view of await page.getByLabel('The views').getByRole('link').allTextContents()) {
      await tab(view);
      const hints = await page
        .locator('[data-field]')
        .evaluateAll((all) => all.map((one) => one.querySelector(':scope > .hint')?.textContent));
      expect(hints.length).toBeGreaterThan(0);
      for (const hint of hints) expect(hint).toMatch(/^(?!.*--)\S.{8}/);
    }
  },
);

test.each(['view=play&coins=2,1', 'game=football&view=play&n=2', 'game=league&view=play&teams=4'])(
  '%s ends with Play again, which leaves the keyboard in the page',
  async (query) => {
    await open(query);
    expect(await page.getByText('Play again').count()).toBe(0);
    await press('End');
    await press('Play again');
    await page.getByText('Play again').waitFor({ state: 'detached' });
    expect(param('seed')).toMatch(/^\d+$/);
    expect(await page.locator('main :focus').count()).toBe(1);
  },
);
